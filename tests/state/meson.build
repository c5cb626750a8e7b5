foreach name : ['editor', 'navigator', 'resume', 'watching']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'fixture.c', dependencies: support_dep), env: test_env,
    suite: 'state', timeout: 300)
endforeach
