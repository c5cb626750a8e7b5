foreach name : ['draft', 'identity', 'map-reader', 'edge-sources', 'map-with-sources']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach
test('maps-of-doxygen', python, args: files('test_maps_of_doxygen.py'), depends: incline_cli, env: test_env,
  suite: 'cli', timeout: 900)
