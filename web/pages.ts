// Every page of the site. Each becomes a static document that loads only its own code.

import type { ComponentType } from "preact";
import { RACE_SEATS } from "#facts";
import { Home } from "./home/Home.tsx";
import { NotFound } from "./home/NotFound.tsx";
import { GAMES } from "./shell/games.ts";

export interface Page {
  path: string;
  /** Patterns of further paths that the edge answers with this document, such as `/r/*`. */
  alsoAt?: string[];
  title: string;
  description: string;
  /** The id of the game that it belongs to, which colours it. */
  game?: string;
  entry: string;
  /** What the document shows before any script runs. */
  content?: ComponentType;
}

export const PAGES: Page[] = [
  {
    path: "/",
    title: "Parlor",
    description: "Puzzles and a party game that open from a link. No sign-up, no adverts.",
    entry: "web/home/home-page.tsx",
    content: Home,
  },
  {
    path: "/404",
    title: "Nothing here",
    description: "There is no page at this address.",
    entry: "web/home/home-page.tsx",
    content: NotFound,
  },
  {
    path: "/account",
    title: "Your account",
    description: "Keep your games, scores, packs and decks on every device.",
    entry: "web/account/account.tsx",
  },
  {
    path: "/profile",
    title: "Your profile",
    description: "Your bests, your ranks, and how they have changed.",
    entry: "web/account/profile.tsx",
  },
  {
    path: "/admin",
    title: "Administration",
    description: "Players, scores and reports, for the site's admins.",
    entry: "web/admin/admin.tsx",
  },
  {
    path: "/minesweeper",
    title: "Minesweeper",
    description: "Boards that never need a guess, hints that explain, and replays, timed to the millisecond.",
    game: "minesweeper",
    entry: "web/minesweeper/minesweeper.tsx",
  },
  {
    path: "/minesweeper/practice",
    title: "Minesweeper practice",
    description: "Unranked Minesweeper with undo, pause and hints. Opens MBF boards.",
    game: "minesweeper",
    entry: "web/minesweeper/practice/practice.tsx",
  },
  {
    path: "/minesweeper/replay",
    alsoAt: ["/minesweeper/replay/*"],
    title: "Minesweeper replay",
    description: "Watch a game of Minesweeper move by move.",
    game: "minesweeper",
    entry: "web/minesweeper/replay/replay.tsx",
  },
  {
    path: "/congestion",
    alsoAt: ["/congestion/play", "/congestion/play/*"],
    title: "Congestion",
    description: "Slide the traffic aside and drive the red car out. 620 puzzles, with hints from a perfect solver.",
    game: "congestion",
    entry: "web/congestion/congestion.tsx",
  },
  {
    path: "/congestion/build",
    title: "Congestion builder",
    description: "Build a Congestion puzzle of your own, and see its par as you go.",
    game: "congestion",
    entry: "web/congestion/builder/start.tsx",
  },
  {
    path: "/congestion/packs",
    title: "Players' packs",
    description: "Congestion puzzles that players have built and shared.",
    game: "congestion",
    entry: "web/congestion/packs/shelf/start.tsx",
  },
  {
    path: "/congestion/pack",
    alsoAt: ["/congestion/pack/*"],
    title: "A Congestion pack",
    description: "Slide the traffic aside and drive the red car out, in puzzles that a player built.",
    game: "congestion",
    entry: "web/congestion/packs/play/start.tsx",
  },
  {
    path: "/congestion/manage",
    alsoAt: ["/congestion/manage/*"],
    title: "Your pack",
    description: "Arrange and share your Congestion pack.",
    game: "congestion",
    entry: "web/congestion/packs/manage/start.tsx",
  },
  {
    path: "/piper",
    title: "Piper",
    description: "Turn and shift the pipes before the sludge arrives. Every board can be won.",
    game: "piper",
    entry: "web/piper/piper.tsx",
  },
  ...GAMES.filter(({ daily }) => daily).flatMap(({ id, name }) => [
    {
      path: `/${id}/daily`,
      alsoAt: [`/${id}/daily.`, `/${id}/daily/*`],
      title: `${name} daily`,
      description: `One board of ${name} a day, the same for everyone. Your first attempt counts.`,
      game: id,
      entry: `web/${id}/contest.tsx`,
    },
    {
      path: `/${id}/challenge`,
      alsoAt: [`/${id}/challenge/*`],
      title: `${name} challenge`,
      description: `A friend's board of ${name}, and their result to beat. No sign-up.`,
      game: id,
      entry: `web/${id}/contest.tsx`,
    },
  ]),
  {
    path: "/challenges",
    alsoAt: ["/challenges/*"],
    title: "Challenges",
    description: "The boards that you have challenged friends on.",
    entry: "web/contests/challenges.tsx",
  },
  {
    path: "/reverie",
    title: "Reverie",
    description: "A party game of dreamlike pictures, clues and bluffs, for 3 to 12 friends on their phones.",
    game: "reverie",
    entry: "web/reverie/reverie.tsx",
  },
  {
    path: "/r",
    alsoAt: ["/r/*"],
    title: "You are invited",
    description: "Take a seat in a friend's room. No sign-up, nothing to install.",
    entry: "web/rooms/room.tsx",
  },
  {
    path: "/race",
    title: "Race your friends",
    description: `Live races in Minesweeper, Congestion and Piper, for ${RACE_SEATS.min} to ${RACE_SEATS.max} players on the same board.`,
    entry: "web/races/front.tsx",
  },
  {
    path: "/reverie/decks",
    title: "Make a deck",
    description: "Turn your own pictures into a deck for Reverie, and share it by link.",
    game: "reverie",
    entry: "web/decks/maker/maker.tsx",
  },
];
