import { useEffect } from 'react';

const SCHEME = 'data-mantine-color-scheme';

/** Paper is light, whichever theme the screen has. */
export function usePaperLook(): void {
  useEffect(() => {
    const prepare = (): void => {
      const root = document.documentElement;
      const scheme = root.getAttribute(SCHEME) ?? 'light';
      root.setAttribute(SCHEME, 'light');
      addEventListener('afterprint', () => root.setAttribute(SCHEME, scheme), { once: true });
    };
    addEventListener('beforeprint', prepare);
    return () => removeEventListener('beforeprint', prepare);
  }, []);
}
