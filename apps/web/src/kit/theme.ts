import {
  Anchor,
  Badge,
  createTheme,
  Modal,
  Paper,
  Table,
  type CSSVariablesResolver,
} from '@mantine/core';

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  headings: {
    fontFamily: FONT,
    fontWeight: '620',
    sizes: {
      h1: { fontSize: '1.625rem', lineHeight: '1.25' },
      h2: { fontSize: '1.0625rem', lineHeight: '1.35' },
      h3: { fontSize: '0.9375rem' },
    },
  },
  primaryColor: 'harbour',
  primaryShade: { light: 7, dark: 6 },
  colors: {
    harbour: [
      '#ecf6f8',
      '#d7ebef',
      '#aed6df',
      '#82c0cd',
      '#56a6b8',
      '#34899d',
      '#1f7489',
      '#155e72',
      '#114c5d',
      '#0d3b49',
    ],
    dark: [
      '#e3e8ec',
      '#c3ccd3',
      '#a3aeb8',
      '#6d7a86',
      '#36424d',
      '#2a353e',
      '#202a32',
      '#182027',
      '#11181d',
      '#0b1014',
    ],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Anchor: Anchor.extend({ defaultProps: { inherit: true } }),
    Badge: Badge.extend({ defaultProps: { tt: 'none', fw: 560, radius: 'sm' } }),
    Modal: Modal.extend({
      defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 620 } },
    }),
    Paper: Paper.extend({ defaultProps: { withBorder: true } }),
    Table: Table.extend({
      defaultProps: { verticalSpacing: 'xs', horizontalSpacing: 'md', tabularNums: true },
    }),
  },
});

/** Mantine's own greys and reds fall short of WCAG AA contrast. */
export const contrastVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#16232b',
    '--mantine-color-dimmed': '#55636e',
    '--mantine-color-placeholder': '#66737d',
    '--mantine-color-error': '#b42318',
    '--mantine-color-anchor': '#155e72',
  },
  dark: {
    '--mantine-color-placeholder': '#96a2ac',
    '--mantine-color-error': '#ff9d94',
    '--mantine-color-anchor': '#82c0cd',
  },
});
