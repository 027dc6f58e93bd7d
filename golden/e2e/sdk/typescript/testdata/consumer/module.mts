import assert from "node:assert/strict";
import { config, keycutter, Provider } from "@acme/cloud";
import { NoteInk, Note } from "@acme/cloud/scribbles";

assert.deepEqual([keycutter.Vault.name, Note.name, Provider.name, NoteInk.Blue, config.zone], ["Vault", "Note", "Provider", "BLUE", undefined]);
