version: 1
api: container

# GKE runs one operation at a time on a cluster, and refuses others with a 400.
conventions:
  busyPhrases: [running incompatible operation, try again once it is done]

docs:
  link: https://cloud.google.com/kubernetes-engine/docs/reference/rest/{version}/{collection}

resources:
  # The same things as under locations, by an older path.
  projects.zones*: {exclude: true}

  Cluster:
    # update takes one change at a time, each under a name of its own.
    updates:
      - {method: setLegacyAbac, args: {enabled: legacyAbac.enabled}}
      - {method: update, args: {update.desiredAnonymousAuthenticationConfig: anonymousAuthenticationConfig}}
      - {method: update, args: {update.desiredAuthenticatorGroupsConfig: authenticatorGroupsConfig}}
      - {method: update, args: {update.desiredAutopilotWorkloadPolicyConfig: autopilot.workloadPolicyConfig}}
      - {method: update, args: {update.desiredBinaryAuthorization: binaryAuthorization}}
      - {method: update, args: {update.desiredClusterAutoscaling: autoscaling}}
      - {method: update, args: {update.desiredControlPlaneEgress: controlPlaneEgress}}
      - {method: update, args: {update.desiredControlPlaneEndpointsConfig: controlPlaneEndpointsConfig}}
      - {method: update, args: {update.desiredCostManagementConfig: costManagementConfig}}
      - {method: update, args: {update.desiredDatabaseEncryption: databaseEncryption}}
      - {method: update, args: {update.desiredDefaultEnablePrivateNodes: networkConfig.defaultEnablePrivateNodes}}
      - {method: update, args: {update.desiredDefaultSnatStatus: networkConfig.defaultSnatStatus}}
      - {method: update, args: {update.desiredDnsConfig: networkConfig.dnsConfig}}
      - {method: update, args: {update.desiredEnableFqdnNetworkPolicy: networkConfig.enableFqdnNetworkPolicy}}
      - {method: update, args: {update.desiredFleet: fleet}}
      - {method: update, args: {update.desiredGatewayApiConfig: networkConfig.gatewayApiConfig}}
      - {method: update, args: {update.desiredIdentityServiceConfig: identityServiceConfig}}
      - {method: update, args: {update.desiredIntraNodeVisibilityConfig.enabled: networkConfig.enableIntraNodeVisibility}}
      - {method: update, args: {update.desiredK8sBetaApis: enableK8sBetaApis}}
      - {method: update, args: {update.desiredL4ilbSubsettingConfig.enabled: networkConfig.enableL4ilbSubsetting}}
      - {method: update, args: {update.desiredLocations: locations}}
      - {method: update, args: {update.desiredLoggingConfig: loggingConfig}}
      - {method: update, args: {update.desiredManagedMachineLearningDiagnosticsConfig: managedMachineLearningDiagnosticsConfig}}
      - {method: update, args: {update.desiredManagedOpentelemetryConfig: managedOpentelemetryConfig}}
      - {method: update, args: {update.desiredMasterAuthorizedNetworksConfig: masterAuthorizedNetworksConfig}}
      - {method: update, args: {update.desiredMasterVersion: initialClusterVersion}, into: currentMasterVersion}
      - {method: update, args: {update.desiredMeshCertificates: meshCertificates}}
      - {method: update, args: {update.desiredMonitoringConfig: monitoringConfig}}
      - {method: update, args: {update.desiredNodeCreationConfig: nodeCreationConfig}}
      - {method: update, args: {update.desiredNotificationConfig: notificationConfig}}
      - {method: update, args: {update.desiredPodAutoscaling: podAutoscaling}}
      - {method: update, args: {update.desiredRbacBindingConfig: rbacBindingConfig}}
      - {method: update, args: {update.desiredReleaseChannel: releaseChannel}}
      - {method: update, args: {update.desiredResourceUsageExportConfig: resourceUsageExportConfig}}
      - {method: update, args: {update.desiredSecretManagerConfig: secretManagerConfig}}
      - {method: update, args: {update.desiredSecretSyncConfig: secretSyncConfig}}
      - {method: update, args: {update.desiredSecurityPostureConfig: securityPostureConfig}}
      - {method: update, args: {update.desiredShieldedNodes: shieldedNodes}}
      - {method: update, args: {update.desiredUserManagedKeysConfig: userManagedKeysConfig}}
      - {method: update, args: {update.desiredVerticalPodAutoscaling: verticalPodAutoscaling}}
      - {method: update, args: {update.desiredWorkloadIdentityConfig: workloadIdentityConfig}}
      - {method: update, args: {update.gkeAutoUpgradeConfig: gkeAutoUpgradeConfig}}
    fields:
      location: {defaultFrom: region}
      conditions: {output: true}
      # Reads say how far the encryption has come.
      databaseEncryption.state: {rewritten: true}
      # Pools that are resources of their own show up here, and must not look like a change.
      nodePools: {inputOnly: true}

  NodePool:
    namedBy: name
    # A label or taint is changed by sending the whole set, in a wrapper.
    updates:
      - {method: setSize, args: {nodeCount: initialNodeCount}}
      - {method: update, args: {nodeVersion: version, imageType: config.imageType}}
      - {method: update, args: {locations: locations}}
      - {method: update, args: {upgradeSettings: upgradeSettings}}
      - {method: update, args: {machineType: config.machineType, diskType: config.diskType, diskSizeGb: config.diskSizeGb}}
      - {method: update, args: {kubeletConfig: config.kubeletConfig}}
      - {method: update, args: {linuxNodeConfig: config.linuxNodeConfig}}
      - {method: update, args: {loggingConfig: config.loggingConfig}}
      - {method: update, args: {workloadMetadataConfig: config.workloadMetadataConfig}}
      - {method: update, args: {labels.labels: config.labels}}
      - {method: update, args: {resourceLabels.labels: config.resourceLabels}}
      - {method: update, args: {tags.tags: config.tags}}
      - {method: update, args: {taints.taints: config.taints}}
    fields:
      location: {defaultFrom: region}
