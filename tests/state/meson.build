foreach name : ['editor', 'navigator']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep), env: test_env, suite: 'state',
    timeout: 300)
endforeach
