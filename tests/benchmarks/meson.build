bench_env = {'INCLINE_CLI': incline_cli.full_path(), 'LC_ALL': 'C.UTF-8',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'}
benchmark('core', executable('bench-core', 'bench-core.c', dependencies: support_dep),
  depends: incline_cli, env: bench_env, timeout: 1200, verbose: true)
benchmark('window', headless, args: executable('bench-window', 'bench-window.c', dependencies: driver_dep),
  depends: schemas, env: bench_env, timeout: 1200, verbose: true)
