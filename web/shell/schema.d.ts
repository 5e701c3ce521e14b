// Generated from the Rust code by `npm run types`.

export interface paths {
    "/api/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's account. Null for a guest. */
        get: operations["account.show_account"];
        put?: never;
        /** Signs up. The caller's guest, if there is one, becomes the account, under a new cookie. */
        post: operations["account.sign_up"];
        delete?: never;
        options?: never;
        head?: never;
        /** Changes the email, the password or the real name. */
        patch: operations["account.change_account"];
        trace?: never;
    };
    "/api/account/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives a new recovery code in place of the old. */
        post: operations["account.renew_recovery_code"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What admins have done, newest first. */
        get: operations["admin.list_acts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest players, or those that a search finds. */
        get: operations["admin.list_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Renames a player, bans them, or lifts their ban. */
        patch: operations["admin.change_player"];
        trace?: never;
    };
    "/api/admin/players/{id}/wins/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One player's wins in a game, the archived ones too. */
        get: operations["admin.list_players_wins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/players/{id}/wins/{game}/{score}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes a score. If it was the player's best, their next best takes its place. */
        delete: operations["admin.remove_score"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The queue of reports, newest first. */
        get: operations["admin.list_reports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes a report off the queue, and leaves what it was about. */
        delete: operations["admin.dismiss_report"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest scores of all players. */
        get: operations["admin.list_scores"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/shared/{kind}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes down any pack or deck, reported or not, and clears its reports. */
        delete: operations["admin.take_down"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's challenges, newest first, 20 a page. Without a cookie there are none. */
        get: operations["challenges.list_challenges"];
        put?: never;
        /**
         * Makes a challenge from a finished game. The caller sends the board, so nothing is read from a game in progress.
         * @description The same game sent again from the same browser gets the same challenge.
         */
        post: operations["challenges.make_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges/{challenge}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraws a challenge, and deletes its results. */
        delete: operations["challenges.withdraw_challenge"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/bests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The player's bests, 200 a page. Without a cookie there are none. */
        get: operations["congestion.list_bests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/pack-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reads puzzles from text. Refused if no line gives one, or if they do not all fit in the pack. */
        post: operations["congestion.import_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The packs that their owners have made public, 12 a page. Empty ones are left out. */
        get: operations["congestion.list_public_packs"];
        put?: never;
        /** Makes an empty, private pack. */
        post: operations["congestion.create_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A pack with all its puzzles: the caller's own, or one that is shared. */
        get: operations["congestion.open_pack"];
        put?: never;
        post?: never;
        /** Deletes a pack. A player's last 20 deleted packs can be restored. */
        delete: operations["congestion.delete_pack"];
        options?: never;
        head?: never;
        /** Changes a pack's settings, its sharing among them. */
        patch: operations["congestion.change_pack"];
        trace?: never;
    };
    "/api/congestion/packs/{pack}/copies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives the caller a private copy, in which each puzzle keeps its author. */
        post: operations["congestion.copy_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/like": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Likes a pack, or takes the like back. Each player counts once. */
        put: operations["congestion.like_pack"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds a puzzle at the end. Refused if it cannot be solved, is solved already, or is in the pack already. */
        post: operations["congestion.add_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/puzzles/{puzzle}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Deletes a puzzle. A pack's last 20 deleted puzzles can be restored. */
        delete: operations["congestion.delete_puzzle"];
        options?: never;
        head?: never;
        /** Changes a puzzle where it stands. */
        patch: operations["congestion.change_puzzle"];
        trace?: never;
    };
    "/api/congestion/packs/{pack}/puzzles/{puzzle}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Moves a puzzle to another place, or to another pack. Answers with the pack that it was in. */
        post: operations["congestion.move_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/puzzles/{puzzle}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Brings a deleted puzzle back to its place, with its counts and its results. */
        post: operations["congestion.restore_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Brings a deleted pack back as it was, with its link, its counts and its results. */
        post: operations["congestion.restore_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The bests of those who played while results were on, a row for each player. */
        get: operations["congestion.show_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/results.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same pages as CSV, a row for each solve. Only the first has the headings, so they can be joined as they are. */
        get: operations["congestion.download_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/packs/{pack}/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A pack as text that `POST /api/congestion/pack-imports` reads. */
        get: operations["congestion.export_pack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A shortest solution, or 422 with `unsolvable`. */
        post: operations["congestion.solve_board"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/congestion/solves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replays a solve, and keeps it if it is the player's best. Any solve without help beats any with it. */
        post: operations["congestion.record_solve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{contest}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A daily or a challenge, with the first page of its results. Looking starts no attempt. */
        get: operations["contests.show_contest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{contest}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Plays a daily or a challenge. It never touches the player's other games, or the score boards.
         * @description Without a ticket this starts the first attempt, or takes up an unfinished one on its running clock. Once that has
         *     ended, or on a past day, it starts a game that does not count. Refused moves start nothing.
         */
        post: operations["contests.make_moves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{contest}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone's first attempt, best first, 10 a page. */
        get: operations["contests.list_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the caller stands in each of today's dailies. `/api/contests/piper-today` has a board. */
        get: operations["daily.show_today"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daily/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month of the caller's dailies in one game. */
        get: operations["daily.show_calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/decks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The installed decks. `/decks/index.json` is the same, and costs the host nothing. */
        get: operations["decks.list_installed"];
        put?: never;
        /** Starts a deck with no cards. The site may keep this for accounts or admins, which `GET /api/me/publishing` tells. */
        post: operations["decks.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/decks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A deck and all its cards, for anyone who has its id. `default` stands for the site's default deck. */
        get: operations["decks.show"];
        put?: never;
        post?: never;
        /** Deletes one of the player's decks, with its pictures. */
        delete: operations["decks.delete"];
        options?: never;
        head?: never;
        /** Renames one of the player's decks. Its link stays the same. */
        patch: operations["decks.rename_deck"];
        trace?: never;
    };
    "/api/decks/{id}/bundles/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All the pictures of a bundle, each after its length as a 32-bit big-endian number. */
        get: operations["decks.show_bundle"];
        /**
         * Adds pictures to one of the player's decks, all or none.
         * @description The body is a run of parts, each a 32-bit big-endian length and that many bytes: a JSON array of captions, then a
         *     JPEG, PNG or WebP picture for each. The caller makes up the key, and sending the same bundle again changes nothing.
         */
        put: operations["decks.add_bundle"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/decks/{id}/bundles/{key}/{place}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One picture of a bundle, counted from 0. */
        get: operations["decks.show_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/decks/{id}/cards/{card}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replaces all the words that go with a card of one of the player's decks. */
        put: operations["decks.recaption"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets the player's cookie, or extends the one that the request brought. It stores nothing. */
        post: operations["guest.become_guest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Says that the Worker is running. It touches no storage. */
        get: operations["health.health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The player that the cookie stands for. */
        get: operations["me.show_me"];
        put?: never;
        post?: never;
        /** Deletes the player, account or guest, and all that is theirs. The browser becomes a new guest. */
        delete: operations["me.delete_me"];
        options?: never;
        head?: never;
        /** Changes the display name. */
        patch: operations["me.rename"];
        trace?: never;
    };
    "/api/me/bests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The player's all-time best on each board, with its standing, 8 a page. */
        get: operations["me.list_bests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/decks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The player's decks, newest first. Someone with no cookie has none. */
        get: operations["me.list_own"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One page of everything that is stored about the caller. A banned player may have it too. */
        get: operations["me.export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All the caller's packs. */
        get: operations["me.list_own_packs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/packs/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Puts the caller's packs in an order. */
        put: operations["me.order_own_packs"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/publishing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the caller may upload decks and list packs publicly, so that a page can say so beforehand. */
        get: operations["me.show_publishing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/wins/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One page of the player's wins in a game, ranked or not. */
        get: operations["me.list_wins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/chordTile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Opens the tiles around a fully flagged number. */
        post: operations["minesweeper.chord_tile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/clickTile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Opens a tile. */
        post: operations["minesweeper.click_tile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/flagTile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Puts a flag on a tile, or takes it off. */
        post: operations["minesweeper.flag_tile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The current game as it is stored, with every tile in `b`.
         * @description Moves made with a ticket in the last 15 seconds may be missing until that ticket is synced.
         */
        get: operations["minesweeper.show_game"];
        put?: never;
        /** Starts a game, in place of the player's current one. Its mines are laid at the first click. */
        post: operations["minesweeper.start_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes the current game unranked. Hints run in the browser, which calls this before its next move. */
        post: operations["minesweeper.note_hint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes several moves in order, up to the one that ends the game. If one is refused, none is made. */
        post: operations["minesweeper.make_moves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/questionTile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Toggles a tile's question mark. */
        post: operations["minesweeper.question_tile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The player's games and wins on each score board.
         * @description A game that was left after its first click, or won unranked, is played and not won.
         */
        get: operations["minesweeper.show_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/replays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keeps the log of the current game as its replay, if the game is a best and the log plays out to it in its time.
         * @description The first log that is kept stands.
         */
        post: operations["minesweeper.keep_replay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/replays/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The replay of a score on a board. A banned player's are shown only to them, for their export. */
        get: operations["minesweeper.show_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/minesweeper/sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unites the ticket's copy of the game with the stored one, and answers with the result.
         * @description `b` leaves out the covered tiles. If the ticket's game has been replaced, the answer is the new one, with another
         *     `id`. A player who has never had a game gets null.
         */
        post: operations["minesweeper.sync"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describes every route. */
        get: operations["openapi.json.describe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/piper/deals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deals a board that can be won, and starts its clock. It stores nothing. */
        post: operations["piper.deal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/piper/initials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Puts initials beside the player's best score in a mode. */
        put: operations["piper.sign_best"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/piper/proofs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The dealer's own winning moves. Asking spends the ticket, so that no run on that deal is accepted afterwards. */
        post: operations["piper.reveal_proof"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/piper/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replays a run and scores it. A ticket counts once: whatever is sent with it later gets the first answer. */
        post: operations["piper.submit_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Spends the recovery code on a new password, signs out everywhere, signs in here, and gives a new code. */
        post: operations["recover.recover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks the admins to look at a shared pack or deck. Reporting the same one again replaces the reason. */
        post: operations["reports.report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a room. Its maker is the host once they connect. */
        post: operations["rooms.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rooms/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a spectator sees of a room: these fields, and its game's. */
        get: operations["rooms.look"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rooms/{code}/socket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The room's WebSocket. The cookie decides the seat.
         * @description A browser cannot read why an upgrade failed, so the room's own refusals come as a `refused` message, after which the
         *     socket closes with code 4000.
         */
        get: operations["rooms.connect"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scores/{game}/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One page of a score board. */
        get: operations["scores.show_board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Signs in, under a new cookie. */
        post: operations["sign-in.sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Signs out. The browser becomes a new guest. */
        post: operations["sign-out.sign_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/c/{challenge}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to a challenge's page, and carries the link's preview. */
        get: operations["s.follow_challenge"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/congestion/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to `/congestion/play/{board}`, and carries the link's preview. */
        get: operations["s.follow_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/daily/{daily}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to a daily's page, and carries the link's preview. */
        get: operations["s.follow_daily"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/pack/{pack}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to `/congestion/pack/{pack}`, and carries the link's preview. */
        get: operations["s.follow_pack_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/s/r/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to `/r/{code}`, and carries the link's preview. */
        get: operations["s.follow_room_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description It serialises to what its owner may see, and is shown to nobody else. */
        Account: {
            admin: boolean;
            /**
             * Format: int64
             * @description When the player first had something to keep.
             */
            createdAt: number;
            email: string;
            firstName: string;
            lastName: string;
            /** @description The display name. */
            name: string;
            /** Format: int64 */
            updatedAt: number;
        };
        /** @description What is left out stays as it is. */
        AccountChange: {
            email?: string | null;
            firstName?: string | null;
            lastName?: string | null;
            /** @description Signs out every other browser. */
            newPassword?: string | null;
            /** @description The current password. */
            password: string;
        };
        AdminAct: {
            act: string;
            /** @description Null for the owner's command line, and for an admin who has since been deleted. */
            admin: string | null;
            /** Format: int64 */
            createdAt: number;
            detail: string;
            /** Format: int64 */
            id: number;
            /** @description The player that it was done to, unless they have since been deleted. */
            subject: string | null;
        };
        AdminPlayer: {
            admin: boolean;
            banned: boolean;
            /** Format: int64 */
            createdAt: number;
            /** @description Null for a guest. */
            email: string | null;
            firstName: string | null;
            /** Format: int64 */
            id: number;
            lastName: string | null;
            name: string;
            /** Format: int64 */
            updatedAt: number;
        };
        AdminScore: components["schemas"]["Win"] & {
            name: string;
            /**
             * Format: int64
             * @description The player's id.
             */
            player: number;
        };
        BestsPage: {
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            rows: components["schemas"]["ScoreStanding"][];
        };
        CardCaption: {
            /** @description What the picture shows, for players who cannot see it. */
            description?: string | null;
            details?: components["schemas"]["CardDetails"] | null;
            /** @description What bots know of the picture. */
            tags?: string[];
            title?: string | null;
        };
        /** @description Where a picture comes from. */
        CardDetails: {
            /** @description Shown as it is written. */
            airDate?: string | null;
            director?: string | null;
            /** Format: int32 */
            episode?: number | null;
            /** Format: int32 */
            season?: number | null;
            /** @description An `http` or `https` address. */
            source?: string | null;
            subtitles?: string[];
            writer?: string | null;
        };
        Confirmation: {
            /** @description The current password. A guest has none. */
            password?: string;
        };
        CongestionAnswer: {
            /** @description The board in our notation, whose letters the moves use. */
            board: components["schemas"]["CongestionLot"];
            difficulty: components["schemas"]["CongestionDifficulty"];
            grade: components["schemas"]["CongestionGrade"];
            moves: components["schemas"]["CongestionSlide"][];
        };
        CongestionBest: {
            assisted: boolean;
            /** @description With its cars lettered in reading order. */
            board: string;
            /** Format: int32 */
            moves: number;
            rule: components["schemas"]["CongestionRule"];
        };
        CongestionBests: {
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            rows: components["schemas"]["CongestionBest"][];
        };
        CongestionChoice: {
            /** @description The id of a built-in pack or a shared one. */
            pack?: string | null;
            rule?: components["schemas"]["CongestionRule"] | null;
        };
        CongestionContestBoard: {
            board: components["schemas"]["CongestionLot"];
            /**
             * Format: int32
             * @description Null for a challenge, whose page works it out.
             */
            par: number | null;
            rule: components["schemas"]["CongestionRule"];
        };
        CongestionCourse: {
            name: string;
            /** @description The pack's id. */
            pack: string;
            rule: components["schemas"]["CongestionRule"];
        };
        /** Format: int32 */
        CongestionDifficulty: number;
        CongestionFinished: {
            board: components["schemas"]["CongestionLot"];
            moves: components["schemas"]["CongestionSlide"][];
            rule?: components["schemas"]["CongestionRule"];
        };
        /**
         * @description A stretch of the scale, by name.
         * @enum {string}
         */
        CongestionGrade: "beginner" | "easy" | "medium" | "hard" | "expert";
        /** @description Row by row: `o` is empty, `x` a wall, `A` the car to free, other capitals other cars. */
        CongestionLot: string;
        CongestionQuestion: {
            /** @description In any form that people paste. */
            board: string;
            rule?: components["schemas"]["CongestionRule"];
        };
        /** @enum {string} */
        CongestionRule: "free" | "glide";
        /** @description A car and a distance, such as `B+2`. Plus is right or down. */
        CongestionSlide: string;
        CongestionSolve: {
            /** @description Whether the player took a hint or watched the solution. */
            assisted?: boolean;
            board: components["schemas"]["CongestionLot"];
            moves: components["schemas"]["CongestionSlide"][];
            pack?: components["schemas"]["PackSolve"] | null;
            rule?: components["schemas"]["CongestionRule"];
        };
        CongestionStanding: {
            best: components["schemas"]["CongestionBest"];
            /** @description Whether it counts in `pack`. It does not if that is no longer shared, or no longer has the board. */
            inPack: boolean;
            /**
             * Format: int32
             * @description This solve's moves, as the server counted them.
             */
            moves: number;
        };
        CongestionTry: {
            /** @description As it was dealt. */
            board: components["schemas"]["CongestionLot"];
            /** @description As they are counted. */
            moves: components["schemas"]["CongestionSlide"][];
            /** Format: int32 */
            par: number;
            rule: components["schemas"]["CongestionRule"];
        };
        Contest: {
            board: components["schemas"]["ContestBoard"];
            /** @description What kind of board it is. */
            caption: string;
            closesIn: components["schemas"]["i64"] | null;
            /** @description Whether playing now is the caller's first attempt, or goes on with it. */
            counts: boolean;
            /** @description A daily's date. Null for a challenge. */
            day: string | null;
            game: string;
            id: string;
            results: components["schemas"]["ContestResults"];
        };
        ContestAnswer: components["schemas"]["MinesweeperContestAnswer"] | components["schemas"]["PiperContestAnswer"];
        ContestBoard: components["schemas"]["MinesweeperContestBoard"] | components["schemas"]["CongestionContestBoard"] | components["schemas"]["PiperContestBoard"];
        /**
         * @description How an attempt stands against the result to beat.
         * @enum {string}
         */
        ContestComparison: "ahead" | "level" | "behind";
        ContestEntry: {
            name: string;
            /**
             * Format: int32
             * @description Null until the attempt ends, and for a row that is fetched alone from below the top 1,000.
             */
            rank: number | null;
            verdict: components["schemas"]["ContestVerdict"] | null;
            you: boolean;
        };
        ContestMoves: components["schemas"]["MinesweeperMove"][] | components["schemas"]["CongestionSlide"][] | components["schemas"]["PiperTimedMove"][];
        ContestReply: {
            answer: components["schemas"]["ContestAnswer"] | null;
            /** @description Whether this is the first attempt, which goes in the table. */
            counts: boolean;
            /**
             * Format: int32
             * @description Milliseconds on the server's clock since the attempt started.
             */
            elapsed: number;
            /** @description For the next moves. Null after the end. */
            ticket: string | null;
            verdict: components["schemas"]["ContestVerdict"] | null;
        };
        ContestResults: {
            comparison: components["schemas"]["ContestComparison"] | null;
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            rows: components["schemas"]["ContestEntry"][];
            toBeat: components["schemas"]["ContestEntry"] | null;
            yours: components["schemas"]["ContestEntry"] | null;
        };
        ContestTurn: {
            /** @description Whether the player has had a hint, or paused. */
            assisted?: boolean;
            moves?: components["schemas"]["ContestMoves"] | null;
            /** @description That of the latest reply. Without one, the moves are made from the board as it was dealt. */
            ticket?: string | null;
        };
        ContestVerdict: {
            /** @description An assisted win ranks behind every other win. */
            assisted: boolean;
            /** @description For a table: "12.345 s". */
            brief: string;
            /** @description To follow a name: "cleared it in 12.345 s". */
            deed: string;
            /** Format: int32 */
            millis: number | null;
            /**
             * Format: int32
             * @description Moves in Congestion, points in Piper, and the percentage of the safe tiles opened in Minesweeper.
             */
            score: number;
            won: boolean;
        };
        DailyCalendar: {
            /** @description The days of the month on which the caller made an attempt. */
            days: components["schemas"]["DailyPlayed"][];
            /** @description Every day from this one on can be played. */
            earliest: string;
            month: string;
            /** Format: int32 */
            streak: number;
            today: string;
        };
        DailyPlayed: {
            day: string;
            verdict: components["schemas"]["ContestVerdict"] | null;
        };
        DailyStanding: {
            game: string;
            started: boolean;
            /**
             * Format: int32
             * @description The days won in a row. Today breaks it only once it has been lost.
             */
            streak: number;
            verdict: components["schemas"]["ContestVerdict"] | null;
        };
        DailyToday: {
            /** @description Milliseconds until the next dailies. */
            closesIn: components["schemas"]["i64"];
            day: string;
            games: components["schemas"]["DailyStanding"][];
        };
        Deck: {
            cards: components["schemas"]["DeckCard"][];
            id: string;
            name: string;
        };
        DeckCard: components["schemas"]["CardCaption"] & {
            /** @description Unique in its deck. */
            id: string;
            /** @description The picture's path on this site. */
            picture: string;
        };
        DeckName: {
            /** @description 1 to 60 characters. */
            name: string;
        };
        /** @description A deck as a list of decks shows it. */
        DeckSummary: {
            /** @description How many it has. */
            cards: number;
            id: string;
            name: string;
            /** @description The paths of a few of its pictures. */
            preview: string[];
        };
        ExportPage: {
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            /** @description What the rows are. A part can run over several pages. */
            part: string;
            rows: unknown[];
        };
        FinishedGame: components["schemas"]["MinesweeperFinished"] | components["schemas"]["CongestionFinished"] | components["schemas"]["PiperFinished"];
        Health: {
            ok: boolean;
        };
        /** Format: int64 */
        i64: number;
        ImportedPack: {
            added: number;
            pack: components["schemas"]["Pack"];
            /** @description The lines that gave no puzzle, each with its cause. */
            skipped: components["schemas"]["PackSkippedLine"][];
        };
        InstalledDecks: {
            decks: components["schemas"]["DeckSummary"][];
            /** @description The id of the deck that a room gets when none is asked for. */
            default: string;
        };
        /**
         * @description Which game to keep, when the guest and the account each have one unfinished.
         * @enum {string}
         */
        KeepGame: "device" | "account";
        MadeChallenge: {
            /** @description Its link is `/s/c/{id}`. */
            id: string;
            /** @description The result to beat, as the server replayed it. */
            verdict: components["schemas"]["ContestVerdict"];
        };
        Me: {
            /** @description The display name, which is all that other players see. */
            name: string;
        };
        /**
         * @description Each action names the state it wants rather than toggling, so making it twice does no harm.
         * @enum {string}
         */
        MinesweeperAction: "open" | "chord" | "flag" | "question" | "unmark";
        MinesweeperBatch: {
            /**
             * Format: int32
             * @description The `id` of the game that the moves are meant for. If it has been replaced, they are refused.
             */
            game?: number | null;
            /** @description At most 500. No action toggles, so a batch can safely be sent twice. */
            moves: components["schemas"]["MinesweeperMove"][];
        };
        MinesweeperContestAnswer: {
            /** @description The tiles that changed. */
            b: components["schemas"]["MinesweeperTile"][];
            figures?: components["schemas"]["MinesweeperFigures"];
            loss?: components["schemas"]["MinesweeperLoss"];
            status: components["schemas"]["MinesweeperStatus"];
        };
        MinesweeperContestBoard: {
            level: components["schemas"]["MinesweeperLevel"];
            /** @description The tile that starting an attempt opens. */
            start: number;
        };
        MinesweeperCourse: {
            /** @default beginner */
            preset?: components["schemas"]["MinesweeperPreset"];
        };
        MinesweeperEnding: {
            /** @description A best can be given a replay, until the next game starts. */
            best?: components["schemas"]["ScoreBestOf"];
            figures: components["schemas"]["MinesweeperFigures"];
            firstClick: number;
            unranked?: components["schemas"]["MinesweeperUnranked"];
        };
        /** @description They exist only after the end, since 3BV says something about where the mines are. */
        MinesweeperFigures: {
            /** @description How much of that was done: all of it, in a win. */
            cleared: number;
            /**
             * Format: int32
             * @description Every move, those that changed nothing included.
             */
            clicks: number;
            /**
             * Format: double
             * @description `cleared` for each click. Chords can take it past 1.
             */
            efficiency: number;
            /** @description NF: won without ever placing a flag. */
            noFlags: boolean;
            /**
             * Format: double
             * @description 3BV/s: `cleared` for each second.
             */
            speed: number;
            /** @description The fewest clicks that clear the board without a chord. */
            threeBv: number;
        };
        MinesweeperFinished: {
            level: components["schemas"]["MinesweeperLevel"];
            /** @description Every move, from the first click to the end. */
            log: components["schemas"]["MinesweeperTimedMove"][];
            /** @description Their offsets. */
            mines: number[];
            /** @description The tile that everyone will start on. Without it, or if it is a mine, that of the first click. */
            start?: number;
        };
        MinesweeperGame: components["schemas"]["MinesweeperProgress"] & {
            height: number;
            hinted: boolean;
            /** Format: int32 */
            id: number;
            kind: components["schemas"]["MinesweeperKind"];
            mines: number;
            noGuess: boolean;
            /** @description The score board that a win goes on. Null for an unranked game. */
            scoreBoard: string | null;
            width: number;
        };
        MinesweeperHinted: {
            /**
             * Format: int32
             * @description The `id` of the game that had the hint. If it has been replaced, the new one stays ranked.
             */
            game?: number | null;
        };
        MinesweeperKeptReplay: {
            /**
             * Format: int64
             * @description The id of the score, and of its replay.
             */
            id: number;
        };
        /** @enum {string} */
        MinesweeperKind: "classic" | "beginner" | "intermediate" | "expert" | "custom";
        /** @description A layout as it is stored or asked for. What its kind decides is not read from the other fields. */
        MinesweeperLevel: {
            /** Format: int64 */
            height: number;
            kind: components["schemas"]["MinesweeperKind"];
            /** Format: int64 */
            mines?: number;
            noGuess: boolean;
            /** Format: int64 */
            width: number;
        };
        MinesweeperLog: {
            /**
             * Format: int32
             * @description The `id` of the game that it is the log of. If that has been replaced, it is refused.
             */
            game?: number | null;
            /** @description Every move of the game, at most 5,000. */
            log: components["schemas"]["MinesweeperTimedMove"][];
        };
        MinesweeperLoss: {
            /** @description The mine that was opened. A chord can open several. */
            hit: number[];
            wrongFlags: number[];
        };
        MinesweeperMove: {
            action: components["schemas"]["MinesweeperAction"];
            /**
             * Format: int64
             * @description `row * width + column`
             */
            offset: number;
        };
        /** @description `b` holds only the tiles that changed. */
        MinesweeperMoveReply: components["schemas"]["MinesweeperProgress"] & {
            /**
             * Format: int32
             * @description 2 nothing changed, 3 flagged, 4 unflagged, 5 questioned, 6 unquestioned, 7 opened, 8 won, 9 lost.
             *     A refusal has 1, beside `error` and `message`.
             */
            r: number;
        };
        /** @description A `preset` alone, a `width` alone for Classic, or `width`, `height` and `mines` for Custom. */
        MinesweeperNewGame: {
            /** Format: int64 */
            height?: number | null;
            /** Format: int64 */
            mines?: number | null;
            /** @description Deals a board that logic alone can finish. A Custom one may be at most a quarter mines. */
            noGuess?: boolean | null;
            preset?: components["schemas"]["MinesweeperKind"] | null;
            /** Format: int64 */
            width?: number | null;
        };
        /** @enum {string} */
        MinesweeperPreset: "beginner" | "intermediate" | "expert";
        /** @description How the game stands, in every reply. */
        MinesweeperProgress: {
            b: components["schemas"]["MinesweeperTile"][];
            /**
             * Format: int64
             * @description Milliseconds on the server's clock since the first click; after the end, the final time.
             */
            elapsed: number;
            ending?: components["schemas"]["MinesweeperEnding"];
            loss?: components["schemas"]["MinesweeperLoss"];
            status: components["schemas"]["MinesweeperStatus"];
            /** @description The ticket for the next move, from the first click until the end. */
            t?: string;
        };
        MinesweeperRecord: {
            /** @description The most played first. */
            rows: components["schemas"]["MinesweeperRecordRow"][];
        };
        MinesweeperRecordRow: {
            board: string;
            /** Format: int32 */
            longestStreak: number;
            /** Format: int32 */
            played: number;
            /** Format: int32 */
            streak: number;
            /** Format: int32 */
            won: number;
        };
        MinesweeperReplay: components["schemas"]["MinesweeperTape"] & {
            name: string;
            /**
             * Format: int64
             * @description The time on the server's clock, in milliseconds.
             */
            result: number;
            /** Format: int64 */
            wonAt: number;
        };
        /** @enum {string} */
        MinesweeperStatus: "ready" | "playing" | "onlyFlagsLeft" | "won" | "lost";
        MinesweeperTape: {
            firstClick: number;
            level: components["schemas"]["MinesweeperLevel"];
            log: components["schemas"]["MinesweeperTimedMove"][];
            mines: number[];
        };
        MinesweeperTile: {
            /** @description The offset: `row * width + column`. */
            o: number;
            /**
             * Format: int32
             * @description 1 covered, 2 flag, 3 question mark, 4 mine, 10 to 18 open with 0 to 8 mines around.
             */
            s: number;
        };
        MinesweeperTimedMove: {
            action: components["schemas"]["MinesweeperAction"];
            /**
             * Format: int32
             * @description Milliseconds since the first click, on the player's clock.
             */
            at: number;
            /** Format: int32 */
            offset: number;
        };
        MinesweeperTry: {
            /** @description Each tile's code. No mine shows, even after a loss. */
            faces: number[];
            /** @description The mines that were opened. */
            hit: number[];
            level: components["schemas"]["MinesweeperLevel"];
            status: components["schemas"]["MinesweeperStatus"];
        };
        /**
         * @description Why a win is on no score board.
         * @enum {string}
         */
        MinesweeperUnranked: "custom" | "hinted" | "tooFast";
        NewChallenge: {
            /** @description Whether the player had a hint, paused, or had seen the board before. */
            assisted?: boolean;
            finished: components["schemas"]["FinishedGame"];
            /** @example congestion */
            game: string;
        };
        NewPack: {
            /** @description Up to 300 characters. */
            description?: string;
            /** @description 1 to 60 characters. */
            name: string;
            rule?: components["schemas"]["CongestionRule"];
        };
        NewPackPuzzle: {
            /** @description Up to 40 characters. Empty for the pack's owner. */
            author?: string;
            /** @description In any form that people paste. */
            board: string;
            /** @description Up to 60 characters. */
            title?: string;
        };
        NewReport: {
            id: string;
            /** @description `pack` or `deck`. */
            kind: string;
            /** @description At most 500 characters. */
            reason?: string;
        };
        NewRoom: {
            code: components["schemas"]["RoomCode"];
        };
        OwnChallenge: {
            caption: string;
            game: string;
            id: string;
            madeAt: components["schemas"]["i64"];
            /**
             * Format: int32
             * @description How many others have made an attempt, up to 100.
             */
            rivals: number;
        };
        OwnPackOrder: {
            /** @description Packs that are left out come first, the newest at the top. */
            ids: string[];
        };
        OwnPacks: {
            /** @description Those that can be restored, the latest first. */
            deleted: components["schemas"]["PackCard"][];
            packs: components["schemas"]["PackCard"][];
        };
        Pack: {
            /** @description The puzzles that can be restored, the latest first. Empty for anyone but the owner. */
            deleted: components["schemas"]["PackPuzzle"][];
            description: string;
            /** @description Whether players are offered hints and solutions. */
            hints: boolean;
            id: string;
            liked: boolean;
            /** Format: int32 */
            likes: number;
            name: string;
            /** @description The owner's display name. */
            owner: string;
            /**
             * Format: int32
             * @description Those who have solved at least one of its puzzles.
             */
            players: number;
            puzzles: components["schemas"]["PackPuzzle"][];
            /** @description Whether the owner sees who solved what. */
            results: boolean;
            rule: components["schemas"]["CongestionRule"];
            sharing: components["schemas"]["PackSharing"];
            yours: boolean;
        };
        PackBest: {
            /** @description Whether a hint or the solution was used. */
            assisted: boolean;
            /**
             * Format: int64
             * @description Milliseconds since 1970.
             */
            at: number;
            /** Format: int32 */
            moves: number;
        };
        /** @description What a list shows of a pack. */
        PackCard: {
            /** @description The first board. It and the two below are null for an empty pack. */
            cover: string | null;
            description: string;
            easiest: components["schemas"]["CongestionDifficulty"] | null;
            hardest: components["schemas"]["CongestionDifficulty"] | null;
            id: string;
            /** Format: int32 */
            likes: number;
            name: string;
            owner: string;
            /** Format: int32 */
            players: number;
            rule: components["schemas"]["CongestionRule"];
            sharing: components["schemas"]["PackSharing"];
            /**
             * Format: int32
             * @description The number of puzzles.
             */
            size: number;
        };
        /** @description Whatever is left out stays as it is. */
        PackChanges: {
            description?: string | null;
            hints?: boolean | null;
            name?: string | null;
            results?: boolean | null;
            rule?: components["schemas"]["CongestionRule"] | null;
            sharing?: components["schemas"]["PackSharing"] | null;
        };
        PackLike: {
            liked: boolean;
        };
        PackLikes: {
            /** Format: int32 */
            likes: number;
        };
        PackPuzzle: {
            /**
             * Format: int32
             * @description How many of them at par, without help.
             */
            atPar: number;
            author: string;
            best: components["schemas"]["PackBest"] | null;
            board: string;
            difficulty: components["schemas"]["CongestionDifficulty"];
            /** @description It changes when the board does. */
            id: string;
            /** Format: int32 */
            par: number;
            /** @description Moves with spaces between them. Null for anyone but the owner while hints are off. */
            solution: string | null;
            /**
             * Format: int32
             * @description How many players have solved it.
             */
            solves: number;
            /** @description May be empty. */
            title: string;
        };
        /** @description Whatever is left out stays as it is. */
        PackPuzzleChanges: {
            author?: string | null;
            /** @description Another board has another id and counts of its own. The one that it replaces can be restored. */
            board?: string | null;
            title?: string | null;
        };
        PackPuzzleMove: {
            /** @description Another of the caller's packs. Without it, the puzzle stays in this one. */
            pack?: string | null;
            /** @description Counted from 0. Without it, the end. */
            place?: number | null;
        };
        PackResult: {
            bests: (components["schemas"]["PackBest"] | null)[];
            name: string;
        };
        PackResults: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            /** @description The ids of the puzzles, in the order of each row's `bests`. */
            puzzles: string[];
            rows: components["schemas"]["PackResult"][];
        };
        /** @enum {string} */
        PackSharing: "private" | "link" | "public";
        /** @description A line that gave no puzzle. */
        PackSkippedLine: {
            /** @description Counted from 1. */
            line: number;
            message: string;
        };
        PackSolve: {
            id: string;
            /** @description Whether the player was told that the owner sees results. The owner sees no other solve. */
            told?: boolean;
        };
        PackText: {
            /** @description One of the caller's packs, to add the puzzles to. Without it they make a new pack. */
            into?: string | null;
            /** @description The new pack's name, if the text gives none. */
            name?: string | null;
            /** @description A board a line, each with an optional title and author. */
            text: string;
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_AdminAct: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: {
                act: string;
                /** @description Null for the owner's command line, and for an admin who has since been deleted. */
                admin: string | null;
                /** Format: int64 */
                createdAt: number;
                detail: string;
                /** Format: int64 */
                id: number;
                /** @description The player that it was done to, unless they have since been deleted. */
                subject: string | null;
            }[];
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_AdminPlayer: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: {
                admin: boolean;
                banned: boolean;
                /** Format: int64 */
                createdAt: number;
                /** @description Null for a guest. */
                email: string | null;
                firstName: string | null;
                /** Format: int64 */
                id: number;
                lastName: string | null;
                name: string;
                /** Format: int64 */
                updatedAt: number;
            }[];
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_AdminScore: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: (components["schemas"]["Win"] & {
                name: string;
                /**
                 * Format: int64
                 * @description The player's id.
                 */
                player: number;
            })[];
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_OwnChallenge: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: {
                caption: string;
                game: string;
                id: string;
                madeAt: components["schemas"]["i64"];
                /**
                 * Format: int32
                 * @description How many others have made an attempt, up to 100.
                 */
                rivals: number;
            }[];
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_Report: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: {
                /** Format: int64 */
                createdAt: number;
                /** Format: int64 */
                id: number;
                kind: string;
                reason: string;
                reporter: string;
                /** @description The pack's or deck's id. */
                target: string;
                /** @description Its name. Null if it has been deleted. */
                title: string | null;
            }[];
        };
        /** @description A page of a list that is in the order of its rows' ids. */
        Page_Win: {
            /**
             * Format: int64
             * @description Asks for the following page. Null on the last.
             */
            next: number | null;
            rows: {
                board: string;
                game: string;
                /** Format: int64 */
                id: number;
                note: string | null;
                ranked: boolean;
                /** Format: int64 */
                result: number;
                /** Format: int64 */
                wonAt: number;
            }[];
        };
        PiperContestAnswer: {
            /** @description Moves that win a daily, once the run has ended. */
            proof: components["schemas"]["PiperTimedMove"][] | null;
        };
        PiperContestBoard: {
            /** @description As in a deal. */
            board: string[];
            /** @description Whether it is played with no clock. */
            calm: boolean;
            mode: components["schemas"]["PiperMode"];
        };
        PiperCourse: {
            /** @default arcade */
            mode?: components["schemas"]["PiperMode"];
        };
        PiperDeal: {
            /**
             * @description 8 rows of 16 characters: `─│` straights, `┼` crosses, `└┌┐┘` bends, `╱` (`┘` with `┌`) and `╲` (`└` with `┐`)
             *     double bends, `█` barriers, `·` the gap, `▶` entries and `◎` exits.
             */
            board: string[];
            mode: components["schemas"]["PiperMode"];
            ticket: string;
        };
        PiperFinished: {
            board: string[];
            calm?: boolean;
            mode: components["schemas"]["PiperMode"];
            moves: components["schemas"]["PiperTimedMove"][];
        };
        PiperInitials: {
            initials: string;
        };
        /** @enum {string} */
        PiperMode: "arcade" | "puzzle" | "challenge" | "swap";
        /** @description A cell is `row * 16 + column`. */
        PiperMove: {
            /** @description A quarter turn clockwise. */
            turn: number;
        } | {
            /** @description A quarter turn anticlockwise. */
            turnBack: number;
        } | {
            /** @description The piece on this cell slides into the gap beside it. */
            slide: number;
        } | {
            /** @description Two dry pieces trade places, in Swap. */
            swap: number[];
        } | "fastForward";
        PiperNewDeal: {
            mode: components["schemas"]["PiperMode"];
        };
        PiperProof: {
            moves: components["schemas"]["PiperTimedMove"][];
        };
        PiperProofRequest: {
            ticket: string;
        };
        PiperRun: {
            /** @description In order of tick, 2,000 at most. The sludge runs on to its end after the last. */
            moves: components["schemas"]["PiperTimedMove"][];
            /** @description Whether the player stopped the clock on the way. */
            paused?: boolean;
            ticket: string;
        };
        PiperSignature: {
            /** @description One to three letters or digits. */
            initials: string;
            mode: components["schemas"]["PiperMode"];
        };
        PiperTimedMove: {
            move: components["schemas"]["PiperMove"];
            /**
             * Format: int32
             * @description How many ticks had run when the move was made. There are 20 a second.
             */
            tick: number;
        };
        PiperTry: {
            /** @description As it was dealt. */
            board: string[];
            mode: components["schemas"]["PiperMode"];
            moves: components["schemas"]["PiperTimedMove"][];
        };
        /** @enum {string} */
        PiperUnranked: "paused" | "late";
        PiperVerdict: {
            ranked: boolean;
            /** Format: int32 */
            score: number;
            unranked: components["schemas"]["PiperUnranked"] | null;
            won: boolean;
        };
        /** @description What is left out stays as it is. */
        PlayerChange: {
            /** @description A banned player is off every board, and can only sign out, export their data or delete it. */
            banned?: boolean | null;
            name?: string | null;
        };
        /** @description The body of every refusal and failure. */
        Problem: {
            /** @description A stable code for programs. */
            error: string;
            /** @description A sentence that names the cause. */
            message: string;
        };
        PublicPacks: {
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            packs: components["schemas"]["PackCard"][];
        };
        Publishing: {
            refusal: components["schemas"]["Problem"] | null;
        };
        RaceAction: {
            /** @enum {string} */
            action: "move";
            /** @description How many moves of that try came before the first of these. */
            from: number;
            moves: unknown[];
            /**
             * Format: int32
             * @description Which try they belong to: the view's `own.restarts`.
             */
            restarts: number;
        } | {
            /** @enum {string} */
            action: "giveUp";
        } | {
            /** @enum {string} */
            action: "setBestOf";
            /** Format: int32 */
            rounds: number;
        };
        Racer: {
            /** @description Gave up, was skipped or ran out of time. */
            out: boolean;
            /** @description In this round, once it is certain. */
            place: number | null;
            /** Format: int32 */
            restarts: number;
            /** @description The place in the match, after the rounds that have ended. */
            standing: number;
            /**
             * Format: int64
             * @description From the start to the finish, penalties included.
             */
            time: number | null;
            /** @description Whether nobody has finished this round sooner. */
            won: boolean;
        };
        RaceRun: {
            /**
             * Format: int64
             * @description When this try begins: at the start, or at the end of a penalty.
             */
            beginsAt: number;
            /** @description This try, in the puzzle's own terms. */
            board: unknown;
            /** @description How many of this try's moves the room has. */
            made: number;
            /** Format: int32 */
            restarts: number;
            /** @description The try before, until a move is made in this one. */
            wreck: unknown;
        };
        /** @description What one racer sees alone. */
        RaceSecrets: {
            own: components["schemas"]["RaceRun"] | null;
        };
        /** @description What everyone sees. It has no field for a board or a move. Times are in milliseconds since 1970. */
        RaceView: {
            /** Format: int32 */
            bestOf: number;
            /**
             * Format: int64
             * @description When the round ends for those who have not finished. The first finisher brings it forward.
             */
            closesAt: number | null;
            /** @description The host's choice, in the puzzle's own terms. */
            course: unknown;
            game: string;
            /** @description For each of the room's `players`, from 0 to 100. It stands apart because it changes all the time. */
            progress: number[];
            /** @description For each of the room's `players`: `null` for one who is not in the round. */
            racers: (components["schemas"]["Racer"] | null)[];
            /**
             * Format: int64
             * @description When the countdown ends, or ended.
             */
            startsAt: number | null;
            /**
             * Format: int32
             * @description So many wins take the match, whatever the others do.
             */
            winsNeeded: number;
        };
        Recovery: {
            code: string;
            email: string;
            keepGame?: components["schemas"]["KeepGame"] | null;
            /** @description The new password. */
            password: string;
        };
        Rename: {
            /** @description 1 to 24 characters. */
            name: string;
        };
        Report: {
            /** Format: int64 */
            createdAt: number;
            /** Format: int64 */
            id: number;
            kind: string;
            reason: string;
            reporter: string;
            /** @description The pack's or deck's id. */
            target: string;
            /** @description Its name. Null if it has been deleted. */
            title: string | null;
        };
        ReverieAction: {
            /** @enum {string} */
            action: "tell";
            card: string;
            clue?: string | null;
        } | {
            /** @enum {string} */
            action: "play";
            cards: string[];
        } | {
            /** @enum {string} */
            action: "vote";
            cards: string[];
        } | {
            /** @enum {string} */
            action: "setTarget";
            /** Format: int32 */
            target: number;
        };
        /**
         * @description How many of the voters found the storyteller's card.
         * @enum {string}
         */
        ReverieOutcome: "all" | "some" | "none";
        /** @description One player's points in a round, by their reason. A reason that gave none is left out. */
        ReveriePoints: {
            /**
             * Format: int32
             * @description Others voted for this player's decoys.
             */
            decoys?: number;
            /**
             * Format: int32
             * @description The storyteller was found by all or by none.
             */
            flop?: number;
            /**
             * Format: int32
             * @description Found the card when not everyone did.
             */
            found?: number;
            /**
             * Format: int32
             * @description Found the card with one vote, when two were allowed.
             */
            single?: number;
            /**
             * Format: int32
             * @description Told a story that some found and some did not.
             */
            told?: number;
        };
        /** @description What the round's last vote brings to light. */
        ReverieReveal: {
            outcome: components["schemas"]["ReverieOutcome"];
            /** @description Who played each card of `table`. */
            owners: number[];
            /** @description What each of `players` scored. */
            points: components["schemas"]["ReveriePoints"][];
            /** @description Who voted for each card of `table`. */
            voters: number[][];
        };
        /** @description What one seat sees alone. */
        ReverieSecrets: {
            hand: string[];
            /** @description This round's cards, which are no longer in `hand`. */
            played: string[];
            voted: string[];
        };
        ReverieVariant: {
            /** @description Cards that each player but the storyteller adds. */
            decoys: number;
            /** @description Cards in a full hand. */
            hand: number;
            /** @description The most cards that a player may vote for. */
            votes: number;
        };
        /** @description What everyone sees. Players are given as indexes into the room's `players`. */
        ReverieView: {
            /** @description Empty until it is given, and if it was said aloud. */
            clue: string;
            deck: string;
            /** @description Always `reverie`. */
            game: string;
            /** @description Empty until the game is over, and then one for each of `players`, from 1. Equals share a place. */
            places: number[];
            reveal: components["schemas"]["ReverieReveal"] | null;
            rules: components["schemas"]["ReverieVariant"];
            storyteller: number | null;
            /** @description Empty until every card is in. The order is the same on every screen. */
            table: string[];
            /** @description How many cards it will hold. */
            tableSize: number;
            /** Format: int32 */
            target: number;
            winners: number[];
        };
        /** @description The actions that every game has. All but `ready` and `leave` are the host's. */
        RoomAction: {
            /** @enum {string} */
            action: "ready";
        } | {
            /** @enum {string} */
            action: "leave";
        } | {
            /** @enum {string} */
            action: "start";
        } | {
            /** @enum {string} */
            action: "moveOn";
        } | {
            /** @enum {string} */
            action: "toLobby";
        } | {
            /** @enum {string} */
            action: "addBot";
        } | {
            /** @enum {string} */
            action: "kick";
            seat: components["schemas"]["SeatId"];
        } | {
            /** @enum {string} */
            action: "makeHost";
            seat: components["schemas"]["SeatId"];
        } | {
            /** @enum {string} */
            action: "skip";
            seat: components["schemas"]["SeatId"];
        } | {
            /** @enum {string} */
            action: "extend";
        } | {
            /** @enum {string} */
            action: "setTimer";
            /** Format: int32 */
            seconds?: number | null;
        };
        /** @description A game, and what to play it with. Whatever is left out is the usual. */
        RoomChoice: {
            deck?: string | null;
            /** @enum {string} */
            game: "reverie";
        } | (components["schemas"]["MinesweeperCourse"] & {
            /** @enum {string} */
            game: "minesweeper";
        }) | (components["schemas"]["CongestionChoice"] & {
            /** @enum {string} */
            game: "congestion";
        }) | (components["schemas"]["PiperCourse"] & {
            /** @enum {string} */
            game: "piper";
        });
        RoomCode: string;
        RoomPlayer: {
            name: string;
            presence: components["schemas"]["RoomPresence"];
            /** Format: int32 */
            score: number;
            /** @description Names this player in an action. Unlike an index, it stays the same when others leave. */
            seat: components["schemas"]["SeatId"];
        };
        /** @enum {string} */
        RoomPresence: "here" | "away" | "left" | "bot";
        /** @description What everyone sees of any room. Players are given as indexes into `players`. */
        RoomView: {
            /** @description What is missing before a game can start. */
            cannotStart: string | null;
            code: components["schemas"]["RoomCode"];
            /**
             * Format: int64
             * @description When those in `waiting` will be played for, in milliseconds since 1970.
             */
            deadline: number | null;
            host: number | null;
            mostPlayers: number;
            /** @description Who sat down during this round, and plays from the next. */
            newcomers: number[];
            /** @description `lobby`, `over`, or one of the game's own. */
            phase: string;
            players: components["schemas"]["RoomPlayer"][];
            /** Format: int32 */
            round: number;
            /**
             * Format: int32
             * @description Seconds for each phase.
             */
            timer: number | null;
            /** @description Whom the table is waiting for. */
            waiting: number[];
        };
        /** @description Who is looking at a room. */
        RoomViewer: {
            /** @description `null` for a spectator. */
            you: number | null;
        };
        ScoreBand: {
            /**
             * Format: int64
             * @description The lowest result in it.
             */
            from: number;
            /**
             * Format: int32
             * @description Consecutive bands have consecutive numbers.
             */
            number: number;
            /** Format: int32 */
            players: number;
            you: boolean;
        };
        /**
         * @description The longest period that a score is its player's best of.
         * @enum {string}
         */
        ScoreBestOf: "week" | "ever";
        ScorePage: {
            /** @description Asks for the following page. Null on the last. */
            next: string | null;
            rows: components["schemas"]["ScoreRow"][];
            standing: components["schemas"]["ScoreStanding"] | null;
        };
        ScoreRow: {
            /**
             * Format: int64
             * @description The score's id.
             */
            id: number;
            name: string;
            note: string | null;
            /**
             * Format: int32
             * @description Null in a standing below the top 1,000.
             */
            rank: number | null;
            /** @description Whether the game can be watched. */
            replay: boolean;
            /** Format: int64 */
            result: number;
            /** Format: int64 */
            wonAt: number;
            you: boolean;
        };
        ScoreStanding: {
            /** @description The distribution, best first. Empty bands are left out. */
            bands: components["schemas"]["ScoreBand"][];
            best: components["schemas"]["ScoreRow"];
            board: string;
            game: string;
            /**
             * Format: int32
             * @description How many are on the board.
             */
            players: number;
            /**
             * Format: double
             * @description The player is in the top so many percent. Below the top 1,000 it is estimated from `bands`.
             */
            topPercent: number;
        };
        /**
         * Format: int32
         * @description Rises in the order of sitting down, and is never used twice in a room.
         */
        SeatId: number;
        SignIn: {
            email: string;
            keepGame?: components["schemas"]["KeepGame"] | null;
            password: string;
        };
        SignUp: {
            email: string;
            firstName?: string;
            lastName?: string;
            /** @description The display name. Left out, it stays as it is. */
            name?: string | null;
            /** @description 8 to 256 characters. */
            password: string;
        };
        Welcome: {
            name: string;
            /** @description Sets a new password once, should the password be lost. It is shown only here. */
            recoveryCode: string;
        };
        Win: {
            board: string;
            game: string;
            /** Format: int64 */
            id: number;
            note: string | null;
            ranked: boolean;
            /** Format: int64 */
            result: number;
            /** Format: int64 */
            wonAt: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    "account.show_account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"] | null;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "account.sign_up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignUp"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Welcome"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "account.change_account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountChange"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "account.renew_recovery_code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Welcome"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.list_acts": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AdminAct"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.list_players": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
                /** @description How an email, a display name, a first name or a last name begins. It gives one page of matches. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AdminPlayer"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.change_player": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerChange"];
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.list_players_wins": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
            };
            header?: never;
            path: {
                game: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Win"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.remove_score": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: string;
                id: number;
                score: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.list_reports": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Report"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.dismiss_report": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.list_scores": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AdminScore"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "admin.take_down": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example deck */
                kind: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "challenges.list_challenges": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_OwnChallenge"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "challenges.make_challenge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChallenge"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MadeChallenge"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "challenges.withdraw_challenge": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.list_bests": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CongestionBests"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.import_pack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackText"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedPack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.list_public_packs": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                order?: "newest" | "played";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicPacks"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.create_pack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPack"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.open_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.delete_pack": {
        parameters: {
            query?: {
                /** @description Erases the pack and its results, whether or not it was deleted before. */
                forever?: boolean;
            };
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.change_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.copy_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.like_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackLike"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackLikes"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.add_puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPackPuzzle"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.delete_puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
                puzzle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.change_puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
                puzzle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackPuzzleChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.move_puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
                puzzle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackPuzzleMove"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.restore_puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
                puzzle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.restore_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pack"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.show_results": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
            };
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackResults"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.download_results": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
            };
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description The `after` of the following page, if there is one. */
                    "Parlor-Next"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.export_pack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.solve_board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CongestionQuestion"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CongestionAnswer"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "congestion.record_solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CongestionSolve"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CongestionStanding"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "contests.show_contest": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description Or `piper-2027-01-04`, or a challenge's id
                 * @example piper-today
                 */
                contest: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contest"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "contests.make_moves": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example piper-today */
                contest: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ContestTurn"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "contests.list_results": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: never;
            path: {
                /** @example piper-today */
                contest: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContestResults"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "daily.show_today": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyToday"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "daily.show_calendar": {
        parameters: {
            query?: {
                /** @description Such as `2027-01`. Without it, this month. */
                month?: string;
            };
            header?: never;
            path: {
                /** @example piper */
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyCalendar"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.list_installed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstalledDecks"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckName"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckSummary"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.show": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deck"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.rename_deck": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckName"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckName"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.show_bundle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": unknown;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.add_bundle": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": unknown;
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.show_picture": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                key: string;
                place: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/*": unknown;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "decks.recaption": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                card: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardCaption"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardCaption"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "guest.become_guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "health.health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.show_me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.delete_me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rename"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.list_bests": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BestsPage"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.list_own": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeckSummary"][];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.export": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportPage"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.list_own_packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnPacks"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.order_own_packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnPackOrder"];
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.show_publishing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Publishing"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "me.list_wins": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
                /** @description Rows in the page, 1 to 200. 20 if left out. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @example minesweeper */
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Win"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.chord_tile": {
        parameters: {
            query: {
                /** @description `row * width + column` */
                offset: number;
            };
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperMoveReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.click_tile": {
        parameters: {
            query: {
                /** @description `row * width + column` */
                offset: number;
            };
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperMoveReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.flag_tile": {
        parameters: {
            query: {
                /** @description `row * width + column` */
                offset: number;
            };
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperMoveReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.show_game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperGame"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.start_game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MinesweeperNewGame"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperGame"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.note_hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MinesweeperHinted"];
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.make_moves": {
        parameters: {
            query?: never;
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MinesweeperBatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperMoveReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.question_tile": {
        parameters: {
            query: {
                /** @description `row * width + column` */
                offset: number;
            };
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperMoveReply"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.show_record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperRecord"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.keep_replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MinesweeperLog"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperKeptReplay"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.show_replay": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` of a score board's row */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperReplay"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "minesweeper.sync": {
        parameters: {
            query?: never;
            header?: {
                /** @description The `t` of the latest reply. With it, a move that does not end the game waits for no database. */
                "Parlor-Ticket"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MinesweeperGame"] | null;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "openapi.json.describe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "piper.deal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PiperNewDeal"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiperDeal"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "piper.sign_best": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PiperSignature"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiperInitials"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "piper.reveal_proof": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PiperProofRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiperProof"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "piper.submit_run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PiperRun"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiperVerdict"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "recover.recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Recovery"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Welcome"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "reports.report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "rooms.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoomChoice"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewRoom"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "rooms.look": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomView"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "rooms.connect": {
        parameters: {
            query?: {
                /** @description Needed to take a new seat. A player who has one keeps its name. */
                name?: string | null;
                /** @description `1` takes no seat and gets the public view, whatever the cookie. */
                watch?: string | null;
            };
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "scores.show_board": {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Rows in the page, 1 to 100. 20 if left out. */
                limit?: number;
                period?: "all" | "week";
                /** @description Whether to add the caller's own standing. */
                standing?: boolean;
            };
            header?: never;
            path: {
                /** @example expert */
                board: string;
                /** @example minesweeper */
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScorePage"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "sign-in.sign_in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "sign-out.sign_out": {
        parameters: {
            query?: {
                /** @description Whether to sign out every other browser too. */
                everywhere?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "s.follow_challenge": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A document that carries the preview; or, with `.png` added to the path, its picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                    "text/html": unknown;
                };
            };
            /** @description The link is mistyped or withdrawn, and the page will say so. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "s.follow_link": {
        parameters: {
            query?: {
                /** @description `glide`, or anything else for Free. */
                rule?: string;
            };
            header?: never;
            path: {
                /** @example ooooBoooooBoAAooBooooooooooooooooooo */
                board: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A document that carries the preview; or, with `.png` added to the path, its picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                    "text/html": unknown;
                };
            };
            /** @description The link is mistyped or withdrawn, and the page will say so. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "s.follow_daily": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example piper-today */
                daily: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A document that carries the preview; or, with `.png` added to the path, its picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                    "text/html": unknown;
                };
            };
            /** @description The link is mistyped or withdrawn, and the page will say so. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "s.follow_pack_link": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A document that carries the preview; or, with `.png` added to the path, its picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                    "text/html": unknown;
                };
            };
            /** @description The link is mistyped or withdrawn, and the page will say so. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "s.follow_room_link": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A document that carries the preview; or, with `.png` added to the path, its picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                    "text/html": unknown;
                };
            };
            /** @description The link is mistyped or withdrawn, and the page will say so. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal (4xx), or storage that is out of reach (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
