version: 2
providers: [acme]
