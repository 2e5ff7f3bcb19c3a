import createVision from 'rookery-vision';
import { instantiate } from './instantiate.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

/** The inside of a worker that reads a picture. */
export function serveVision(post: (message: FromWorker) => void): (message: ToWorker) => void {
  return (message) => {
    if (message.kind !== 'read-picture') return;
    instantiate(createVision, message.module)
      .then((vision) => vision.recognize(message.picture, message.bottom))
      .then(
        (json) => post({ kind: 'seen', json }),
        (error) => post({ kind: 'crashed', reason: String(error) }),
      );
  };
}
