foreach name : ['window-panes', 'window-project']
  test(name, headless, args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach
