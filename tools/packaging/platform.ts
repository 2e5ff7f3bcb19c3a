/** Where the program lies in a package for this platform, such as `linux-x64`. */
export const programIn = (platform: string) =>
  platform.startsWith('win32') ? 'rookery.exe' : 'bin/rookery';

export const packageFor = (platform: string) => `rookery-${platform}`;
