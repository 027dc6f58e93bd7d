version: 1
api: sqladmin

resources:
  Instance:
    examples:
      - title: PostgreSQL with backups
        name: main
        inputs:
          region: europe-west1
          databaseVersion: POSTGRES_16
          settings:
            edition: ENTERPRISE
            tier: db-custom-2-7680
            backupConfiguration: {enabled: true, pointInTimeRecoveryEnabled: true}
  Database:
    examples:
      - title: A database on a new instance
        with:
          main: &instance
            resource: Instance
            inputs:
              region: europe-west1
              databaseVersion: MYSQL_8_0
              settings: {tier: db-g1-small}
        name: shop
        inputs:
          instance: ${main.name}
          name: shop
          charset: utf8mb4
  User:
    examples:
      - title: A user with a password
        with:
          main: *instance
        name: app
        inputs:
          instance: ${main.name}
          name: app
          password: change-me
