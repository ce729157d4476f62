AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  ElasticsearchDomainOldSJLWVEFFUA:
    Type: AWS::OpenSearchService::Domain
    Properties:
      AccessPolicies:
        Statement:
          - Action: es:*
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      ClusterConfig:
        DedicatedMasterEnabled: false
        InstanceCount: 1
        InstanceType: r5.large.search
        WarmEnabled: false
        ZoneAwarenessEnabled: false
      DomainName: old
      EBSOptions:
        EBSEnabled: true
        VolumeSize: 10
      EngineVersion: Elasticsearch_7.10
    UpdatePolicy:
      EnableVersionUpgrade: true
  OpensearchDomainMainRJSFPBJKZC:
    Type: AWS::OpenSearchService::Domain
    Properties:
      AccessPolicies:
        Statement:
          - Action: es:*
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::Sub: arn:${AWS::Partition}:es:${AWS::Region}:${AWS::AccountId}:domain/search/*
        Version: "2012-10-17"
      AdvancedOptions:
        rest.action.multi.allow_explicit_index: "true"
      AdvancedSecurityOptions:
        AnonymousAuthEnabled: false
        Enabled: true
        InternalUserDatabaseEnabled: true
        JWTOptions:
          Enabled: true
          PublicKey: MIIBIjANBg
          RolesKey: roles
          SubjectKey: sub
        MasterUserOptions:
          MasterUserName: search
          MasterUserPassword:
            Ref: Password
      ClusterConfig:
        ColdStorageOptions:
          Enabled: true
        DedicatedMasterCount: 3
        DedicatedMasterEnabled: true
        DedicatedMasterType: m6g.large.search
        InstanceCount: 3
        InstanceType: r6g.large.search
        MultiAZWithStandbyEnabled: false
        NodeOptions:
          - NodeConfig:
              Count: 1
              Enabled: true
              Type: m6g.large.search
            NodeType: coordinator
        WarmCount: 2
        WarmEnabled: true
        WarmType: ultrawarm1.medium.search
        ZoneAwarenessConfig:
          AvailabilityZoneCount: 3
        ZoneAwarenessEnabled: true
      CognitoOptions:
        Enabled: true
        IdentityPoolId: eu-west-1:1234abcd
        RoleArn: arn:aws:iam::111122223333:role/service
        UserPoolId: eu-west-1_abcd
      DomainEndpointOptions:
        CustomEndpoint: search.example.com
        CustomEndpointCertificateArn: arn:aws:acm:eu-west-1:111122223333:certificate/1234abcd
        CustomEndpointEnabled: true
        EnforceHTTPS: true
        TLSSecurityPolicy: Policy-Min-TLS-1-2-2019-07
      DomainName: search
      EBSOptions:
        EBSEnabled: true
        Iops: 3000
        Throughput: 125
        VolumeSize: 100
        VolumeType: gp3
      EncryptionAtRestOptions:
        Enabled: true
        KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      EngineVersion: OpenSearch_2.19
      IPAddressType: dualstack
      LogPublishingOptions:
        INDEX_SLOW_LOGS:
          CloudWatchLogsLogGroupArn: arn:aws:logs:eu-west-1:111122223333:log-group:search
          Enabled: true
      NodeToNodeEncryptionOptions:
        Enabled: true
      OffPeakWindowOptions:
        Enabled: true
        OffPeakWindow:
          WindowStartTime:
            Hours: 2
            Minutes: 30
      SnapshotOptions:
        AutomatedSnapshotStartHour: 1
      SoftwareUpdateOptions:
        AutoSoftwareUpdateEnabled: true
      Tags:
        - Key: Team
          Value: data
      VPCOptions:
        SecurityGroupIds:
          - sg-0a1b2c3d
        SubnetIds:
          - subnet-0a1b2c3d
          - subnet-1a2b3c4d
    UpdatePolicy:
      EnableVersionUpgrade: true
  OpensearchDomainSmallDBDRVGQGQZ:
    Type: AWS::OpenSearchService::Domain
    Properties:
      AccessPolicies:
        Statement:
          - Action: es:*
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      AdvancedSecurityOptions:
        Enabled: true
        InternalUserDatabaseEnabled: false
        MasterUserOptions:
          MasterUserARN: arn:aws:iam::111122223333:role/service
      ClusterConfig:
        DedicatedMasterEnabled: false
        InstanceCount: 1
        InstanceType: t3.small.search
        MultiAZWithStandbyEnabled: false
        WarmEnabled: false
        ZoneAwarenessEnabled: false
      DomainName: small
    UpdatePolicy:
      EnableVersionUpgrade: true
  OpensearchserverlessAccessPolicyMainSLNJLDTYOK:
    Type: AWS::OpenSearchServerless::AccessPolicy
    Properties:
      Description: Logs
      Name: logs
      Policy: '[{"Principal":["arn:aws:iam::111122223333:role/service"],"Rules":[{"Permission":["aoss:*"],"Resource":["index/logs/*"],"ResourceType":"index"}]}]'
      Type: data
  OpensearchserverlessCollectionMainHSLVJEHZUS:
    Type: AWS::OpenSearchServerless::Collection
    DependsOn:
      - OpensearchserverlessSecurityPolicyMainOPKNYFTKHZ
    Properties:
      CollectionGroupName: shared
      Description: Logs
      Name: logs
      StandbyReplicas: DISABLED
      Tags:
        - Key: Team
          Value: data
      Type: TIMESERIES
  OpensearchserverlessSecurityPolicyMainOPKNYFTKHZ:
    Type: AWS::OpenSearchServerless::SecurityPolicy
    Properties:
      Description: Logs
      Name: logs
      Policy: '{"AWSOwnedKey":true,"Rules":[{"Resource":["collection/logs"],"ResourceType":"collection"}]}'
      Type: encryption
Outputs:
  Dashboard:
    Value:
      Fn::Sub: ${OpensearchDomainMainRJSFPBJKZC.DomainEndpoint}/_dashboards
  Kibana:
    Value:
      Fn::Sub: ${ElasticsearchDomainOldSJLWVEFFUA.DomainEndpoint}/_plugin/kibana/
