bench_env = {'INCLINE_CLI': incline_cli.full_path(), 'LC_ALL': 'C.UTF-8',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'}
foreach name : ['core', 'builds']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', 'timing.c', dependencies: support_dep),
    depends: incline_cli, env: bench_env, timeout: 1200, verbose: true)
endforeach
benchmark('window', headless, args: executable('bench-window', 'bench-window.c', dependencies: driver_dep),
  depends: schemas, env: bench_env, timeout: 1200, verbose: true)
