export { decryptFile, encryptFile, getPctCommonWords, randomDecrypt } from './classic/files';
