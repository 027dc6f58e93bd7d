version: 1
api: iam:v1

resources:
  ServiceAccount:
    examples:
      - title: An account for deployments
        name: deployer
        inputs: &account {accountId: deployer, displayName: Deploys from CI}
  ServiceAccountKey:
    examples:
      - title: A key for a new account
        with:
          deployer: {resource: ServiceAccount, inputs: *account}
        name: ci
        inputs:
          serviceAccount: ${deployer.email}
