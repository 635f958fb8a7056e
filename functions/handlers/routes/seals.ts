import { walletSealQuerySchema } from '../../../domain/protocol/room/seals.ts';
import { sealWallet } from '../../services/seals/seals.ts';
import { type HttpDependencies, type Route, takingQuery } from './route.ts';

export function sealRoutes({ room, sealer }: HttpDependencies): Route[] {
  return [
    {
      method: 'GET',
      path: '/v1/keys',
      name: 'getKeys',
      summary: "Read the public keys of the room's seals, present and past",
      access: 'anyone',
      returns: 'SealKeys',
      answer: async () => ({ keys: await sealer.keys() }),
    },
    {
      method: 'GET',
      path: '/v1/wallet/seal',
      name: 'getWalletSeal',
      summary: "Get the room's signature on the wallet's head, or on an earlier version",
      access: 'player',
      returns: 'Sealed',
      ...takingQuery(walletSealQuerySchema, ({ version }, { caller }) =>
        sealWallet(room, sealer, caller.id, version),
      ),
    },
  ];
}
