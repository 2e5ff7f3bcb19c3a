openapi: 3.1.0
info:
  title: Rookery relay
  version: 0.1.0
  license: { name: MIT, identifier: MIT }
  description: >-
    Watching is public, and moving needs a seat. Times are in milliseconds. Any route may also answer
    403 (a foreign Host or Origin), 413 (a body over 256 KiB), 429 (the rate limit) or 503.

security: [{}]

paths:
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the relay runs, and can store a move
      responses: &health
        "200":
          description: It can.
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        "503":
          description: It can only read, as on a full disk. `message` says why.
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
  /health:
    get:
      operationId: getHealthByItsOtherName
      summary: The same as /healthz
      responses: *health
  /metrics:
    get:
      operationId: getMetrics
      summary: Figures for Prometheus
      responses:
        "200": { description: The text format., content: { text/plain: {} } }
  /api/info:
    get:
      operationId: getInfo
      summary: What this relay offers
      responses:
        "200":
          description: Its settings that clients need.
          content: { application/json: { schema: { $ref: "#/components/schemas/Info" } } }
  /api/openapi.json:
    get:
      operationId: getOpenApi
      summary: This file
      responses:
        "200": { description: As JSON., content: { application/json: {} } }
  /api/tools:
    get:
      operationId: listTools
      summary: Every tool, with its schema
      responses:
        "200":
          description: The catalogue.
          content: { application/json: { schema: { type: array, items: { type: object } } } }
  /api/tools/{name}:
    post:
      operationId: callTool
      summary: Call a tool
      description: >-
        The board tools need X-Player-Id or X-Seat-Token, and act on the game in X-Game-Id or else on
        that caller's last. A tool that takes a document may be sent 16 MiB of it.
      security: &member [{}, { apiKey: [] }]
      parameters:
        - { name: name, in: path, required: true, schema: { type: string } }
        - { name: X-Game-Id, in: header, schema: { type: string } }
      requestBody: { content: { application/json: { schema: { type: object } } } }
      responses:
        "200":
          description: The tool's data.
          content: { application/json: { schema: { type: object } } }
        default: &error { $ref: "#/components/responses/Error" }
  /mcp:
    post:
      operationId: sendMcp
      summary: MCP over Streamable HTTP
      security: *member
      parameters:
        - {
            name: tools,
            in: query,
            description: "Sets with commas between them, or all.",
            schema: { type: string, default: play },
          }
        - &detail { name: detail, in: query, schema: { enum: [brief, full], default: full } }
        - { name: images, in: query, schema: { type: boolean, default: true } }
      requestBody: { required: true, content: { application/json: {} } }
      responses:
        "200":
          { description: The response., content: { application/json: {}, text/event-stream: {} } }
        "202": { description: A notification was taken. }
        default: { description: A JSON-RPC error or an Error., content: { application/json: {} } }
    delete:
      operationId: endMcpSession
      summary: End the session in Mcp-Session-Id
      security: *member
      responses:
        "200": { description: It has ended. }
        default: *error

  /api/games:
    get:
      operationId: listGames
      summary: Games, the one with the latest activity first
      parameters:
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
        - {
            name: limit,
            in: query,
            schema: { type: integer, minimum: 1, maximum: 200, default: 50 },
          }
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
      responses:
        "200":
          description: One page of them.
          content:
            application/json:
              { schema: { type: array, items: { $ref: "#/components/schemas/Summary" } } }
        default: *error
    post:
      operationId: createGame
      summary: Start a game
      security: *member
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } }
      responses:
        "201":
          description: The game, and a token for each seat claimed.
          content:
            application/json:
              schema:
                type: object
                required: [game, tokens]
                properties:
                  game: &gameSchema { $ref: "#/components/schemas/Game" }
                  tokens:
                    type: object
                    properties:
                      { white: &token { $ref: "#/components/schemas/Token" }, black: *token }
        default: *error
  /api/games/{game_id}:
    parameters: &inGame
      - &gameId { name: game_id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getGame
      summary: The whole game
      description: A player below the assistance `engine` gets no evaluations until it ends.
      security: &anyone [{}, { seatToken: [] }, { playerId: [] }]
      parameters:
        - &frames {
            name: frames,
            in: query,
            description: Adds what a page needs to draw each position.,
            schema: { type: boolean },
          }
      responses: &gameOrError
        "200": { $ref: "#/components/responses/Game" }
        default: *error
    delete:
      operationId: deleteGame
      summary: Delete a game of your own, or as the operator any game
      security: *member
      responses:
        "204": { description: It is gone. }
        default: *error
  /api/games/{game_id}/events:
    parameters: *inGame
    get:
      operationId: followGame
      summary: Server-sent events named `game`, each a whole Game, at once and after each change
      security: *anyone
      parameters: [*frames]
      responses:
        "200": { description: The stream., content: { text/event-stream: {} } }
        default: *error
  /api/games/{game_id}/seats/{side}/claim:
    parameters: &inSeat
      - *gameId
      - {
          name: side,
          in: path,
          required: true,
          schema: &side { $ref: "#/components/schemas/Side" },
        }
    post:
      operationId: claimSeat
      summary: Take an open seat
      description: With the seat's invitation, no key is needed.
      security: *member
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: &name { type: string, maxLength: 60 }
                invitation: { type: string, maxLength: 64 }
      responses:
        "200":
          description: The seat is yours.
          content:
            application/json:
              schema:
                type: object
                required: [game, side, token]
                properties: { game: *gameSchema, side: *side, token: *token }
        default: *error
  /api/games/{game_id}/seats/{side}/reopen:
    parameters: *inSeat
    post:
      operationId: reopenSeat
      summary: Void a seat's token, so that it can be claimed again
      security: &operator [{}, { operatorKey: [] }]
      responses: *gameOrError
  /api/games/{game_id}/seats/{side}/retry:
    parameters: *inSeat
    post:
      operationId: retrySeat
      summary: Let an automated player that has stopped try again
      description: For the game's players and its owner. Only the owner can change the cap.
      security: [{ apiKey: [] }, { seatToken: [] }, { playerId: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { tokenCap: { type: integer, minimum: 1 } } }
      responses: *gameOrError
  /api/games/{game_id}/seats/{side}/leave:
    parameters: *inSeat
    post:
      operationId: leaveSeat
      summary: Give your seat back. An agent may do so only until both sides have moved.
      security: [{ seatToken: [] }, { playerId: [] }]
      responses: *gameOrError
  /api/games/{game_id}/rematch:
    parameters: *inGame
    post:
      operationId: rematch
      summary: Offer, accept or decline a rematch of a finished game
      description: >-
        The first player to ask makes the game, with colours swapped. The other gets its open seat.
        If a model plays, the API key is needed too.
      security: [{ seatToken: [] }, { playerId: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                action: { enum: [offer, accept, decline], default: offer }
                rating:
                  type: integer
                  description: Your own. With it, a person's rematch against a rated opponent is rated.
      responses:
        "200":
          description: The rematch and your new tokens by side; after `decline`, the old game.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                    required: [game, tokens]
                    properties: { game: *gameSchema, tokens: { type: object } }
                  - *gameSchema
        default: *error
  /api/games/{game_id}/side:
    parameters: *inGame
    get:
      operationId: getSide
      summary: The seats that you hold
      security: &seated [{ seatToken: [] }, { playerId: [] }]
      responses:
        "200":
          description: A token holds one; a player's id may hold any number.
          content:
            application/json:
              schema:
                type: object
                required: [side, sides]
                properties:
                  side: &sideOrNull { enum: [white, black, null] }
                  sides: &sides { type: array, items: *side }
        default: *error
  /api/games/{game_id}/turn:
    parameters: *inGame
    get:
      operationId: getTurn
      summary: A side's briefing
      security: *anyone
      parameters:
        - &neededSide { name: side, in: query, required: true, schema: *side }
        - *detail
      responses: &turnOrError
        "200":
          description: It never holds an evaluation.
          content:
            { application/json: { schema: &turnSchema { $ref: "#/components/schemas/Turn" } } }
        default: *error
  /api/games/{game_id}/wait:
    parameters: *inGame
    get:
      operationId: waitForTurn
      summary: The briefing, once it is that side's move, the game is over, or the time is up
      description: For the seat's holder it also ends at an offer, or at the answer to one.
      security: *anyone
      parameters:
        - *neededSide
        - *detail
        - {
            name: timeoutMs,
            in: query,
            schema: { type: integer, minimum: 0, maximum: 300000, default: 55000 },
          }
      responses: *turnOrError
  /api/games/{game_id}/move:
    parameters: *inGame
    post:
      operationId: makeMove
      summary: Play a move. It is stored before this answers.
      description: As on every route that needs a seat, the body may carry the `token` and the `side`.
      security: *seated
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [move]
              properties:
                move: &move { type: string, minLength: 1, maxLength: 32 }
                comment: { type: string, maxLength: 500 }
                expectedPly:
                  {
                    type: integer,
                    minimum: 1,
                    description: With it a repeated request never moves twice.,
                  }
                wait: { type: boolean, description: Answers with the next Turn. }
                heedOffers:
                  type: boolean
                  description: >-
                    Refuse once with `offer_pending` if an offer stands that the seat has not been
                    told of. It is the default for a seat that has used `/wait` or `/turn`.
      responses:
        "200":
          description: The game after the move.
          content: { application/json: { schema: { oneOf: [*gameSchema, *turnSchema] } } }
        default: *error
  /api/games/{game_id}/draw:
    parameters: *inGame
    post:
      operationId: handleDraw
      summary: Offer, answer or claim a draw
      security: *seated
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                { action: { enum: [offer, accept, decline, claim], default: offer }, move: *move }
      responses: *gameOrError
  /api/games/{game_id}/takeback:
    parameters: *inGame
    post:
      operationId: handleTakeback
      summary: Ask to take back your move, or answer such a request
      security: *seated
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: { action: { enum: [request, accept, decline], default: request } }
      responses: *gameOrError
  /api/games/{game_id}/resign:
    parameters: *inGame
    post: { operationId: resign, summary: Resign, security: *seated, responses: *gameOrError }
  /api/games/{game_id}/abort:
    parameters: *inGame
    post:
      operationId: abort
      summary: Abort, before both sides have moved
      security: *seated
      responses: *gameOrError
  /api/games/{game_id}/action:
    parameters: *inGame
    post:
      operationId: act
      summary: Any of a player's actions, takebacks included
      security: *seated
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action:
                  enum:
                    [
                      resign,
                      abort,
                      offer_draw,
                      accept_draw,
                      decline_draw,
                      claim_draw,
                      takeback,
                      decline_takeback,
                    ]
      responses: *gameOrError
  /api/games/{game_id}/admin/abort:
    parameters: *inGame
    post:
      operationId: callOff
      summary: Abort a game of your own, or as the operator any game
      security: *member
      responses: *gameOrError
  /api/games/{game_id}/preview:
    parameters: *inGame
    get:
      operationId: preview
      summary: Try moves on a scratch board
      security: *anyone
      parameters:
        - &viewer { name: side, in: query, schema: *side }
        - &moves {
            name: moves,
            in: query,
            description: "Up to 20, between spaces, commas or semicolons.",
            schema: { type: string },
          }
      responses:
        "200":
          description: A line with an illegal move stops there, and is not `ok`.
          content: { application/json: { schema: { $ref: "#/components/schemas/Preview" } } }
        default: *error
  /api/games/{game_id}/preview.png:
    parameters: *inGame
    get:
      operationId: drawPreview
      summary: The picture after those moves
      security: *anyone
      parameters:
        - *viewer
        - *moves
        - &size {
            name: size,
            in: query,
            schema: { type: integer, minimum: 128, maximum: 2048, default: 640 },
          }
      responses: &pngOrError
        "200": { description: The picture., content: { image/png: {} } }
        default: *error
  /api/games/{game_id}/board.png:
    parameters: *inGame
    get:
      operationId: drawPng
      summary: The board, now or after an earlier ply
      parameters: &picture
        - { name: orientation, in: query, schema: *side }
        - {
            name: ply,
            in: query,
            description: Past the end means now.,
            schema: { type: integer, minimum: 0 },
          }
        - *size
      responses: *pngOrError
  /api/games/{game_id}/board.svg:
    parameters: *inGame
    get:
      operationId: drawSvg
      summary: The same as SVG
      parameters: *picture
      responses:
        "200": { description: The picture., content: { image/svg+xml: {} } }
        default: *error
  /api/games/{game_id}/transcript:
    parameters: *inGame
    get:
      operationId: getTranscript
      summary: What its models were asked and answered. Hidden while a person or an agent plays.
      responses:
        "200": { description: An Exchange on each line., content: { application/jsonl: {} } }
        default: *error
  /api/games/{game_id}/transcript/{ply}:
    parameters:
      - { name: game_id, in: path, required: true, schema: { type: string } }
      - { name: ply, in: path, required: true, schema: { type: integer, minimum: 1 } }
    get:
      operationId: getExchanges
      summary: The same for one move
      responses:
        "200":
          description: In the order in which they were asked.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Exchange" } }
        default: *error
  /api/games/{game_id}/pgn:
    parameters: *inGame
    get:
      operationId: getPgn
      summary: The game as PGN
      parameters:
        - {
            name: download,
            in: query,
            description: Names it as an attachment.,
            schema: { type: string },
          }
        - {
            name: annotations,
            in: query,
            description: Adds notes and clock times.,
            schema: { type: boolean },
          }
      responses:
        "200": { description: One game., content: { application/x-chess-pgn: {} } }
        default: *error

  /api/arenas:
    get:
      operationId: listArenas
      summary: Arenas, the newest first
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              {
                schema:
                  {
                    type: array,
                    items: &arenaSummary { $ref: "#/components/schemas/ArenaSummary" },
                  },
              }
    post:
      operationId: createArena
      summary: Start an arena of models and built-in players
      security: *operator
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewArena" } } }
      responses:
        "201": &arena
          description: The arena as it stands.
          content: { application/json: { schema: { $ref: "#/components/schemas/Arena" } } }
        default: *error
  /api/arenas/{arena_id}:
    parameters: &inArena [{ name: arena_id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getArena
      summary: Standings, cross table and live games
      responses: { "200": *arena, default: *error }
    delete:
      operationId: deleteArena
      summary: End an arena and forget it. Its games stay.
      security: *operator
      responses: { "204": { description: It is gone. }, default: *error }
  /api/arenas/{arena_id}/cap:
    parameters: *inArena
    post:
      operationId: setArenaCap
      summary: Change the cap on an arena's tokens. One that had stopped at a lower cap goes on.
      security: *operator
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tokenCap]
              properties: { tokenCap: { type: integer, minimum: 1 } }
      responses:
        "200":
          description: The arena.
          content: { application/json: { schema: { $ref: "#/components/schemas/Arena" } } }
        default: *error
  /api/arenas/{arena_id}/csv:
    parameters: *inArena
    get:
      operationId: getStandingsCsv
      summary: The standings as CSV
      responses:
        {
          "200": { description: A row for each player., content: { text/csv: {} } },
          default: *error,
        }
  /api/arenas/{arena_id}/games:
    parameters: *inArena
    get:
      operationId: listArenaGames
      summary: The games that have ended, by round
      parameters:
        - {
            name: limit,
            in: query,
            schema: { type: integer, minimum: 1, maximum: 200, default: 50 },
          }
        - { name: offset, in: query, schema: { type: integer, minimum: 0 } }
      responses:
        "200":
          description: Some of them.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EndedGame" } }
        default: *error
  /api/arenas/{arena_id}/report:
    parameters: *inArena
    get:
      operationId: getArenaReport
      summary: The arena, and each ended game with its judged moves
      responses:
        "200":
          description: All that the HTML report shows.
          content: { application/json: { schema: { type: object, required: [arena, games] } } }
        default: *error
  /api/arenas/{arena_id}/html:
    parameters: *inArena
    get:
      operationId: getArenaHtml
      summary: The report as one page that needs no other file
      responses:
        "200": { description: With plots and every ended game., content: { text/html: {} } }
        default: *error
  /api/arenas/{arena_id}/transcripts:
    parameters: *inArena
    get:
      operationId: getArenaTranscripts
      summary: The transcripts of all its games, up to 256 MiB
      responses:
        "200": { description: An Exchange on each line., content: { application/jsonl: {} } }
        default: *error
  /api/arenas/{arena_id}/pgn:
    parameters: *inArena
    get:
      operationId: getArenaPgn
      summary: The games that have ended
      responses:
        {
          "200": { description: With notes., content: { application/x-chess-pgn: {} } },
          default: *error,
        }

components:
  securitySchemes:
    apiKey: { type: http, scheme: bearer, description: "CHESS_API_KEY, if the relay has one." }
    operatorKey:
      type: http
      scheme: bearer
      description: CHESS_OPERATOR_KEY. It also does all that the API key does.
    seatToken: { type: apiKey, in: header, name: X-Seat-Token }
    playerId:
      type: apiKey
      in: header
      name: X-Player-Id
      description: A secret of the client's choosing. It opens the seats that were claimed with it.

  responses:
    Game:
      description: The game.
      content: { application/json: { schema: *gameSchema } }
    Error:
      description: Nothing has changed.
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }

  schemas:
    Side: { enum: [white, black], description: "In Connect Four, white is Red." }
    Status: { enum: [active, finished] }
    Kind: { enum: [human, agent, engine, llm] }
    Usage:
      type: object
      required:
        [inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, replies, illegalTries, cost]
      additionalProperties: { type: integer }
      properties:
        cost: { type: [number, "null"], description: Of the replies whose model has a price. }
        unanswered:
          type: integer
          description: Requests that were withdrawn or timed out, whose tokens are estimates.
    Assistance: { enum: [none, legal, facts, engine] }
    Token: { type: string, pattern: "^[A-Za-z0-9_-]{32}$" }
    Error:
      type: object
      required: [error, message]
      properties:
        error:
          {
            type: string,
            examples:
              [
                bad_request,
                illegal_move,
                unauthorized,
                missing_token,
                forbidden,
                not_found,
                conflict,
                capacity,
                storage,
              ],
          }
        message: &text { type: string }
        legalMoves: &texts { type: array, items: *text }
        candidates: *texts
    Health:
      type: object
      required: [ok, version, activeGames, engineQueue]
      properties:
        {
          ok: &flag { type: boolean },
          status: { enum: [ok, failing] },
          message: *text,
          version: *text,
          activeGames: &count { type: integer },
          engineQueue: *count,
        }
    Info:
      type: object
      required:
        [name, version, authRequired, llmAvailable, llmModels, publicUrl, evaluates, onDemand, now]
      properties:
        name: *text
        version: *text
        authRequired: *flag
        llmAvailable: *flag
        llmModels: { type: array, items: { type: object, properties: { id: *text, label: *text } } }
        openAiAvailable: *flag
        gameTokenCap: { type: [integer, "null"], description: For a game that names no cap. }
        program:
          type: [string, "null"]
          description: The path of `rookery`, if only this machine can reach the relay.
        publicUrl: *text
        evaluates: *flag
        onDemand: *flag
        now: *count
    Player:
      type: object
      required: [kind]
      properties:
        kind: &kind { $ref: "#/components/schemas/Kind" }
        name: *name
        level:
          { type: number, minimum: 1, maximum: 10, description: An engine needs it or a rating. }
        rating:
          type: integer
          description: An engine plays like people of this rating, from 600 to 2400. A human's is their own.
        instant:
          type: boolean
          description: Whether a rated engine answers a human at once, instead of taking a person's time.
        model:
          {
            type: string,
            default: claude-opus-5-5,
            description: "For an llm: a Claude model's id, or openai: and any other's.",
          }
        effort:
          {
            enum: [low, medium, high, xhigh, max, none],
            description: "For Claude the default is medium; for others it is left to the server.",
          }
        assistance: &assistance { $ref: "#/components/schemas/Assistance" }
    NewGame:
      type: object
      required: [white, black]
      properties:
        white: &player { $ref: "#/components/schemas/Player" }
        black: *player
        claim: *sides
        fen: { type: string, maxLength: 120 }
        timeControl: &timeControl
          type: [object, "null"]
          required: [initialMinutes]
          properties:
            initialMinutes: { type: number, maximum: 1440, description: At least 10 seconds. }
            incrementSeconds: { type: integer, minimum: 0, maximum: 600 }
        variant: &variant { enum: [chess, chess960, connect4] }
        drawRule: &drawRule { enum: [auto, claim] }
        showEval: *flag
        assistance: *assistance
        tokenCap:
          { type: integer, minimum: 1, description: For both sides together; default 1000000. }
    Seat:
      type: object
      required: [kind, name, assistance, claimed, thinking, waiting, lastSeenAt, error]
      properties:
        kind: *kind
        name: *text
        level: { type: number }
        rating:
          type: integer
          description: A rated engine's, or a human's while the game counts towards it.
        instant: { type: boolean }
        provider: { enum: [claude, openai, command, uci, random] }
        model: *text
        effort: *text
        usage: &usage { $ref: "#/components/schemas/Usage" }
        assistance: *assistance
        claimed: *flag
        invitation:
          description: Of an open seat on a relay with a key, for the game's owner and players.
          type: string
        thinking: *flag
        waiting: *flag
        emotion: { enum: [neutral, happy, sad, angry, surprised, nervous, confident, thinking] }
        statement: *text
        lastSeenAt: &countOrNull { type: [integer, "null"] }
        news:
          description: The offers and answers that this player has not been told yet, if any.
          type: array
          items:
            enum:
              [draw-offered, takeback-requested, draw-declined, takeback-declined, takeback-granted]
        error: &textOrNull { type: [string, "null"] }
    Eval:
      description: From White's side. For a mate, `cp` is 10000 less the moves to it.
      type: [object, "null"]
      required: [cp, mate, depth]
      properties:
        { cp: *count, mate: *countOrNull, depth: *count, display: *text, chances: { type: number } }
    Move:
      type: object
      required: [ply, san, uci, color, fen, at, thinkMs]
      properties:
        ply: *count
        san: *text
        uci: *text
        color: *side
        fen: *text
        at: *count
        thinkMs: *count
        classification:
          enum: [inaccuracy, mistake, blunder]
          description: For spectators, once the positions before and after have been evaluated.
        comment: *text
        model: { type: string, description: The model that really answered. }
        usage: *usage
        eval: &eval { $ref: "#/components/schemas/Eval" }
    Clock:
      description: The running side has its value less (now - since) left.
      type: [object, "null"]
      required: [initialMs, incrementMs, white, black, running, since]
      properties:
        {
          initialMs: *count,
          incrementMs: *count,
          white: *count,
          black: *count,
          running: *sideOrNull,
          stopped:
            { const: true, description: "No move can be stored just now, so no clock runs." },
          since: *count,
        }
    Outline:
      type: object
      required: [id, createdAt, updatedAt, variant, status, result, resultText, fen, turn]
      properties:
        id: { type: string, pattern: "^[A-Za-z0-9]{10}$" }
        createdAt: *count
        updatedAt: *count
        variant: *variant
        status: { $ref: "#/components/schemas/Status" }
        result: { enum: [1-0, 0-1, 1/2-1/2, "*"] }
        resultText: *textOrNull
        fen: *text
        turn: *side
    Summary:
      type: object
      allOf: &outline [{ $ref: "#/components/schemas/Outline" }]
      required: [white, black, whiteKind, blackKind, moveCount, openSeats]
      properties:
        {
          white: *text,
          black: *text,
          whiteKind: *kind,
          blackKind: *kind,
          moveCount: *count,
          openSeats: *sides,
          yours: { type: array, items: *side, description: The seats that your player id holds. },
        }
    Game:
      type: object
      allOf: *outline
      required:
        [
          termination,
          startFen,
          moves,
          white,
          black,
          legalMoves,
          check,
          lastMove,
          clock,
          drawOffer,
          startEval,
        ]
      properties:
        termination:
          enum:
            [
              checkmate,
              stalemate,
              threefold,
              fifty-move,
              insufficient-material,
              fivefold,
              seventy-five-move,
              resignation,
              timeout,
              agreement,
              forfeit,
              aborted,
              four-in-a-row,
              board-full,
              adjudication,
              null,
            ]
        startFen: *text
        moves: { type: array, items: { $ref: "#/components/schemas/Move" } }
        white: &seat { $ref: "#/components/schemas/Seat" }
        black: *seat
        legalMoves: { type: array, items: *text, description: In UCI or as columns. }
        grid: { type: array, items: *text, description: "Connect Four's rows from the top." }
        nextGameId: { type: string, description: The game that a reset or a rematch has made. }
        rematchBy: *side
        check: *textOrNull
        lastMove: &squares { type: [array, "null"], items: *text }
        clock: { $ref: "#/components/schemas/Clock" }
        drawRule: *drawRule
        drawOffer: *sideOrNull
        takebackOffer: *sideOrNull
        claimable: *textOrNull
        canAbort: *flag
        showEval: *flag
        evalVisible: *flag
        startEval: *eval
        tokenCap: *count
        arena: { type: object, properties: { id: *text, name: *text, round: *count } }
    Turn:
      type: object
      required: [game, side, yourTurn, gameOver, text, legalSan]
      properties:
        {
          game: *gameSchema,
          side: *side,
          yourTurn: *flag,
          gameOver: *flag,
          text: *text,
          legalSan: *texts,
        }
    Preview:
      type: object
      required: [ok, side, line, fen, lastMove, check, outcome, error, text]
      properties:
        ok: *flag
        side: *side
        line: *texts
        fen: *text
        lastMove: *squares
        check: *textOrNull
        outcome: *textOrNull
        error: *textOrNull
        text: *text
    NewArena:
      type: object
      required: [players]
      properties:
        players:
          {
            type: array,
            items: *text,
            examples: [["engine:3", "Opus=claude:claude-opus-5-6:low", "openai:qwen3"]],
          }
        format: &format { enum: [round-robin, gauntlet, rating, puzzles] }
        name: *name
        pairs: { type: integer, minimum: 1, maximum: 10000 }
        puzzles: { type: integer, minimum: 1, maximum: 600, description: In place of games. }
        review: { enum: [none, instant, quick, deep], default: instant }
        margin: { type: number, default: 150 }
        concurrency: { type: integer, minimum: 1, maximum: 64 }
        variant: *variant
        assistance: *assistance
        timeControl: *timeControl
        tokenCap: *count
        gameTokenCap: *count
        seed: *count
    ArenaSummary:
      type: object
      required:
        [id, name, format, createdAt, status, problem, gamesEnded, gamesPlanned, tokens, tokenCap]
      properties:
        id: *text
        name: *text
        format: *format
        variant: *variant
        createdAt: *count
        status: { enum: [running, stopped, finished] }
        problem: *textOrNull
        gamesEnded: *count
        gamesPlanned: *count
        tokens: *count
        tokenCap: *countOrNull
    Scoreline:
      description: Results, with forfeits but without aborted games. A solved puzzle is a win.
      type: object
      required: [wins, draws, losses]
      properties: { wins: *count, draws: *count, losses: *count }
    MoveQuality:
      type: object
      required: [accuracy, accuracyMargin, blunderRate, movesJudged]
      properties:
        accuracy: { type: [number, "null"], description: "The mean of its games, out of 100." }
        accuracyMargin: { type: [number, "null"], description: Of the 95% interval. }
        blunderRate: { type: [number, "null"], description: From 0 to 1. }
        blunderMargin: { type: [number, "null"] }
        movesJudged: *count
    EndedGame:
      type: object
      required: [round, id, white, black, result, resultText, termination, plies, accuracy]
      properties:
        round: *count
        id: *text
        white: *text
        black: *text
        result: *text
        resultText: *text
        termination: *text
        plies: *count
        accuracy: { type: object, additionalProperties: { type: [number, "null"] } }
        solution: { type: string, description: Of a puzzle. }
        isSolved: *flag
    Exchange:
      description: One question to a model or a command, and what came of it.
      type: object
      required: [gameId, ply, side, player, fen, at, ms, request, outcome]
      properties:
        gameId: *text
        round: *count
        ply: *count
        side: *text
        player: *text
        fen: *text
        at: *count
        ms: *count
        request: { type: object, required: [prompt] }
        faults: *texts
        reply: { type: object, required: [text, ending, usage] }
        outcome: { enum: [unanswered, moved, illegal, no-move, ended-game] }
        move: *text
        feedback: *text
        forfeits: *flag
    Standing:
      type: object
      allOf:
        - &tally { $ref: "#/components/schemas/Scoreline" }
        - &quality { $ref: "#/components/schemas/MoveQuality" }
      required:
        [
          name,
          elo,
          low,
          high,
          isAnchor,
          forfeits,
          winsByForfeit,
          tokensPerGame,
          secondsPerMove,
          usage,
          against,
        ]
      properties:
        name: *text
        elo: *countOrNull
        low:
          &bound {
            type: [integer, "null"],
            description: Of the 95% interval; null where the games set no bound.,
          }
        high: *bound
        isAnchor: *flag
        forfeits: *count
        winsByForfeit: *count
        tokensPerGame: *count
        secondsPerMove: { type: number }
        movesByOtherModels: { type: integer, description: As after a fallback. }
        usage: *usage
        byPhase: { type: object, additionalProperties: *quality }
        claimsChecked:
          { type: integer, description: The claims in its comments that are true or false. }
        claimsFalse: *count
        setup: { type: object, description: "Its provider, model, effort, prompt and the like." }
        against: { type: array, items: *tally, description: In the order of the standings. }
    Arena:
      type: object
      allOf: [*arenaSummary]
      required: [gamesAborted, isAnchored, standings, liveGames]
      properties:
        gamesAborted: *count
        gamesToJudge: *count
        isAnchored: { type: boolean, description: Whether ratings are on a known scale. }
        scale: { type: string, description: A sentence on what they mean. }
        versions: *texts
        judge: *textOrNull
        openings: *count
        timeControl: { type: [object, "null"] }
        gameTokenCap: *countOrNull
        standings: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        liveGames: { type: array, items: { $ref: "#/components/schemas/Summary" } }
