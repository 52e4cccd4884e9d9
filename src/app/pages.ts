import { MACHINE_PAGE, type PageKind } from '../statechart/page-contents.js';

export const GAME_PAGE: PageKind = {
  name: 'game',
  workers: [...MACHINE_PAGE.workers, 'game-worker'],
  hasChart: true,
};

export const WATCH_PAGE: PageKind = { name: 'watch', workers: [], hasChart: true };

export const PUPIL_PAGE: PageKind = { name: 'pupil', workers: [], hasChart: false };
