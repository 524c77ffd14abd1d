import type { Work } from '../log/work';

interface Tally {
  students: number;
  actions: number;
  gaming: number;
  lastWork?: Work;
}

/** Gaming by skill or by problem within one lesson, which shows the steps that invite it. */
export class LessonParts {
  private readonly tallies = new Map<string, Tally>();

  constructor(
    private readonly lesson: string,
    private readonly part: 'skill' | 'problem',
  ) {}

  add(work: Work, gaming: Float64Array): void {
    for (const { skill, actions } of work.steps) {
      const name = this.part === 'skill' ? skill : work.texts[work.problem[actions[0]]];
      let tally = this.tallies.get(name);
      if (!tally) this.tallies.set(name, (tally = { students: 0, actions: 0, gaming: 0 }));
      if (tally.lastWork !== work) tally.students++;
      tally.lastWork = work;
      tally.actions += actions.length;
      for (const at of actions) tally.gaming += gaming[at];
    }
  }

  /** The most gamed first. */
  rows(): Record<string, string | number>[] {
    return Array.from(this.tallies, ([name, { students, actions, gaming }]) => ({
      lesson: this.lesson,
      [this.part]: name,
      students,
      actions,
      gaming_rate: gaming / actions,
    })).sort((a, b) => b.gaming_rate - a.gaming_rate);
  }
}
