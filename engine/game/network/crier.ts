import type { Lobby } from "./lobby.ts";
import type { Member } from "./member.ts";
import type { ChatLine, Room } from "./protocol.ts";

/** Tells everyone who is connected what is said, and how the room stands. */
export class Crier {
  private sentRoom = "";

  constructor(
    private readonly lobby: Lobby,
    private readonly room: () => Room,
    private readonly said: (line: ChatLine) => void,
  ) {}

  announce(text: string): void {
    this.say({ from: null, text });
  }

  say(line: ChatLine): void {
    if (line.text !== "") {
      this.said(line);
      for (const { connection } of this.lobby.members) {
        connection?.send({ type: "chat", ...line });
      }
    }
  }

  /** If nothing has changed, only to a newcomer. */
  showRoom(newcomer?: Member): void {
    const room = this.room();
    const text = JSON.stringify(room);
    for (const member of this.lobby.members) {
      if (text !== this.sentRoom || member === newcomer) {
        member.connection?.send({ type: "room", you: member.seat, room });
      }
    }
    this.sentRoom = text;
  }
}
