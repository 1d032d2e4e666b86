packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - esbuild
engineStrict: true
updateNotifier: false
lockfileIncludeTarballUrl: false
