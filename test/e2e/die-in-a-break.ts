import { WebSocket } from 'ws';

// Loaded into a server. A break is over in milliseconds, so a signal from another process would often be too late.

const { send } = WebSocket.prototype;

WebSocket.prototype.send = function (text, ...rest) {
  const { table, events } = JSON.parse(text);
  const isBroken = table?.seats.length === 0 && events.some(({ cause }) => cause === 'moved');
  if (isBroken) process.kill(process.pid, 'SIGKILL');
  send.call(this, text, ...rest);
};
