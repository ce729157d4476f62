AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  DbEventSubscriptionMainKMGHJKLQWQ:
    Type: AWS::RDS::EventSubscription
    Properties:
      Enabled: true
      EventCategories:
        - failure
      SnsTopicArn: arn:aws:sns:eu-west-1:111122223333:alerts
      SourceIds:
        - Ref: DbInstanceOracleQKAIGYLXZY
        - other
      SourceType: db-instance
      SubscriptionName: shop
      Tags:
        - Key: Team
          Value: data
  DbInstanceEarlierKLXZBKXJJS:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.m5.large
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      PubliclyAccessible: false
      RestoreTime: "2026-01-01T00:00:00Z"
      SourceDBInstanceAutomatedBackupsArn: arn:aws:rds:eu-west-1:111122223333:auto-backup:ab-abcdef
      SourceDbiResourceId: db-ABCDEFGHIJKL
  DbInstanceLatestIVMNXYPHIO:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.m5.large
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      PubliclyAccessible: false
      SourceDBInstanceIdentifier: other
      UseLatestRestorableTime: true
  DbInstanceMainPUSTENKGSS:
    Type: AWS::RDS::DBInstance
    DependsOn:
      - DbParameterGroupMainGSVQLKDRNI
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AllocatedStorage: "400"
      AllowMajorVersionUpgrade: false
      ApplyImmediately: true
      AutoMinorVersionUpgrade: false
      BackupRetentionPeriod: 7
      BackupTarget: region
      CACertificateIdentifier: rds-ca-rsa2048-g1
      CopyTagsToSnapshot: true
      DBInstanceClass: db.m5.large
      DBInstanceIdentifier: shop
      DBName: shop
      DBParameterGroupName: shop
      DBSubnetGroupName:
        Ref: DbSubnetGroupMainUZTNMMXJIB
      DatabaseInsightsMode: standard
      DedicatedLogVolume: false
      DeleteAutomatedBackups: false
      DeletionProtection: true
      EnableCloudwatchLogsExports:
        - error
      EnableIAMDatabaseAuthentication: true
      EnablePerformanceInsights: true
      Engine: mysql
      EngineLifecycleSupport: open-source-rds-extended-support-disabled
      EngineVersion: "8.0.42"
      Iops: 12000
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      ManageMasterUserPassword: true
      MasterUserSecret:
        KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MasterUsername: shop
      MaxAllocatedStorage: 800
      MonitoringInterval: 60
      MonitoringRoleArn: arn:aws:iam::111122223333:role/service
      MultiAZ: true
      NetworkType: IPV4
      OptionGroupName:
        Ref: DbOptionGroupMainJHKYKMLBWS
      PerformanceInsightsKMSKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      PerformanceInsightsRetentionPeriod: 7
      Port: "3307"
      PreferredBackupWindow: "01:00-02:00"
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      PubliclyAccessible: false
      StorageEncrypted: true
      StorageThroughput: 500
      StorageType: gp3
      Tags:
        - Key: Team
          Value: data
      VPCSecurityGroups:
        - sg-0a1b2c3d
  DbInstanceOldRGVPQKESSC:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      AllocatedStorage: "20"
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      BackupRetentionPeriod: 0
      DBInstanceClass: db.t3.micro
      DBInstanceIdentifier:
        Fn::Sub:
          - old-a55538${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      DBName: shop
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      Engine: postgres
      MasterUserPassword:
        Ref: Password
      MasterUsername: shop
      PubliclyAccessible: false
  DbInstanceOracleQKAIGYLXZY:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AllocatedStorage: "100"
      ApplyImmediately: false
      AssociatedRoles:
        - FeatureName: S3_INTEGRATION
          RoleArn: arn:aws:iam::111122223333:role/service
      AutoMinorVersionUpgrade: true
      AvailabilityZone: eu-west-1a
      BackupRetentionPeriod: 0
      CharacterSetName: AL32UTF8
      DBInstanceClass: db.m5.large
      DedicatedLogVolume: false
      Domain: d-1234567890
      DomainIAMRoleName: directory
      EnablePerformanceInsights: false
      Engine: oracle-ee
      LicenseModel: bring-your-own-license
      MasterUserPassword:
        Ref: Password
      MasterUsername: shop
      NcharCharacterSetName: UTF8
      PubliclyAccessible: false
  DbInstanceReplicaISUDXJOJDS:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.m5.large
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      PubliclyAccessible: false
      ReplicaMode: mounted
      SourceDBInstanceIdentifier:
        Ref: DbInstanceOracleQKAIGYLXZY
  DbInstanceRestoredJGRANTYFTI:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      CustomIAMInstanceProfile: AWSRDSCustomProfile
      DBInstanceClass: db.m5.large
      DBSnapshotIdentifier: before-upgrade
      DedicatedLogVolume: false
      DomainAuthSecretArn: arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf
      DomainDnsIps:
        - "10.0.0.2"
        - "10.0.1.2"
      DomainFqdn: corp.example.com
      DomainOu: OU=db,DC=corp
      EnablePerformanceInsights: false
      PubliclyAccessible: false
  DbOptionGroupMainJHKYKMLBWS:
    Type: AWS::RDS::OptionGroup
    Properties:
      EngineName: mysql
      MajorEngineVersion: "8.0"
      OptionConfigurations:
        - DBSecurityGroupMemberships:
            - default
          OptionName: MEMCACHED
          OptionSettings:
            - Name: CHUNK_SIZE
              Value: "32"
          OptionVersion: "1"
          Port: 11211
          VpcSecurityGroupMemberships:
            - sg-0a1b2c3d
      OptionGroupDescription: Shop
      OptionGroupName: shop
      Tags:
        - Key: Team
          Value: data
  DbParameterGroupBareKWUHTXUBZY:
    Type: AWS::RDS::DBParameterGroup
    Properties:
      Description: Managed by Terraform
      Family: mysql8.0
  DbParameterGroupMainGSVQLKDRNI:
    Type: AWS::RDS::DBParameterGroup
    Properties:
      DBParameterGroupName: shop
      Description: Shop
      Family: mysql8.0
      Parameters:
        max_connections: "200"
        sql_mode: ""
      Tags:
        - Key: Team
          Value: data
  DbProxyDefaultTargetGroupMainBNFWBUGOMX:
    Type: AWS::RDS::DBProxyTargetGroup
    DependsOn:
      - DbInstanceMainPUSTENKGSS
      - DbProxyMainIEZPSKEQJF
    Properties:
      ConnectionPoolConfigurationInfo:
        ConnectionBorrowTimeout: 60
        InitQuery: SET x=1
        MaxConnectionsPercent: 90
        MaxIdleConnectionsPercent: 10
        SessionPinningFilters:
          - EXCLUDE_VARIABLE_SETS
      DBInstanceIdentifiers:
        - shop
      DBProxyName: shop
      TargetGroupName: default
  DbProxyDefaultTargetGroupOtherHKTMRXHGPG:
    Type: AWS::RDS::DBProxyTargetGroup
    Properties:
      DBClusterIdentifiers:
        - Ref: RdsClusterMainOVUXVZPUQE
      DBProxyName: other
      TargetGroupName: default
  DbProxyEndpointReadNQBLZDFZPE:
    Type: AWS::RDS::DBProxyEndpoint
    DependsOn:
      - DbProxyMainIEZPSKEQJF
    Properties:
      DBProxyEndpointName: read
      DBProxyName: shop
      Tags:
        - Key: Team
          Value: data
      TargetRole: READ_ONLY
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
      VpcSubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
  DbProxyMainIEZPSKEQJF:
    Type: AWS::RDS::DBProxy
    Properties:
      Auth:
        - AuthScheme: SECRETS
          ClientPasswordAuthType: MYSQL_NATIVE_PASSWORD
          Description: Shop
          IAMAuth: DISABLED
          SecretArn: arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf
      DBProxyName: shop
      DebugLogging: false
      DefaultAuthScheme: NONE
      EndpointNetworkType: IPV4
      EngineFamily: MYSQL
      IdleClientTimeout: 900
      RequireTLS: true
      RoleArn: arn:aws:iam::111122223333:role/service
      Tags:
        - Key: Team
          Value: data
      TargetConnectionNetworkType: IPV4
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
      VpcSubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
  DbSubnetGroupMainUZTNMMXJIB:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: Private
      DBSubnetGroupName:
        Fn::Sub:
          - shop-a543d2${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
  RdsClusterCloneIKSHWKZSLN:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BacktrackWindow: 3600
      Engine: aurora-mysql
      EngineMode: provisioned
      Port: 3306
      RestoreType: copy-on-write
      SourceDBClusterIdentifier: other
      UseLatestRestorableTime: true
  RdsClusterEarlierJUQIDFSQSR:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      DBSystemId: system
      Engine: aurora-mysql
      EngineMode: provisioned
      Port: 3306
      RestoreToTime: "2026-01-01T00:00:00Z"
      SourceDbClusterResourceId: cluster-ABCDEF
  RdsClusterFollowerAEGBHYAGQY:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BackupRetentionPeriod: 1
      EnableGlobalWriteForwarding: false
      Engine: aurora-mysql
      EngineMode: provisioned
      Port: 3306
      ReplicationSourceIdentifier: arn:aws:rds:us-east-1:111122223333:cluster:other
      SourceRegion: us-east-1
  RdsClusterInstanceReaderCQNJAYMXTX:
    Type: AWS::RDS::DBInstance
    Properties:
      ApplyImmediately: true
      AutoMinorVersionUpgrade: false
      AvailabilityZone: eu-west-1b
      CACertificateIdentifier: rds-ca-rsa2048-g1
      CustomIAMInstanceProfile: AWSRDSCustomProfile
      DBClusterIdentifier:
        Ref: RdsClusterMainOVUXVZPUQE
      DBInstanceClass: db.r6g.large
      DBParameterGroupName: instances
      DBSubnetGroupName:
        Ref: DbSubnetGroupMainUZTNMMXJIB
      EnablePerformanceInsights: true
      Engine: aurora-postgresql
      MonitoringInterval: 60
      MonitoringRoleArn: arn:aws:iam::111122223333:role/service
      PerformanceInsightsKMSKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      PerformanceInsightsRetentionPeriod: 7
      PreferredBackupWindow: "01:00-02:00"
      PreferredMaintenanceWindow: sun:04:00-sun:05:00
      PromotionTier: 2
      PubliclyAccessible: false
      Tags:
        - Key: Team
          Value: data
  RdsClusterInstanceWriterMIKXVYUZHH:
    Type: AWS::RDS::DBInstance
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBClusterIdentifier:
        Ref: RdsClusterMainOVUXVZPUQE
      DBInstanceClass: db.serverless
      DBInstanceIdentifier: writer
      Engine: aurora-postgresql
      PromotionTier: 0
      PubliclyAccessible: false
  RdsClusterMainOVUXVZPUQE:
    Type: AWS::RDS::DBCluster
    DependsOn:
      - RdsClusterParameterGroupMainSMVTXPRYXT
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AssociatedRoles:
        - RoleArn: arn:aws:iam::111122223333:role/export
        - FeatureName: s3Import
          RoleArn: arn:aws:iam::111122223333:role/service
      AvailabilityZones:
        - eu-west-1a
        - eu-west-1b
        - eu-west-1c
      BackupRetentionPeriod: 7
      ClusterScalabilityType: standard
      CopyTagsToSnapshot: true
      DBClusterIdentifier: aurora
      DBClusterParameterGroupName: shop
      DBInstanceParameterGroupName: instances
      DBSubnetGroupName:
        Ref: DbSubnetGroupMainUZTNMMXJIB
      DatabaseName: shop
      DeleteAutomatedBackups: true
      DeletionProtection: true
      Domain: d-1234567890
      DomainIAMRoleName: directory
      EnableCloudwatchLogsExports:
        - postgresql
      EnableHttpEndpoint: true
      EnableIAMDatabaseAuthentication: true
      EnableLocalWriteForwarding: true
      Engine: aurora-postgresql
      EngineLifecycleSupport: open-source-rds-extended-support
      EngineMode: provisioned
      EngineVersion: "16.8"
      GlobalClusterIdentifier:
        Ref: RdsGlobalClusterMainIRPIXPSVFD
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MasterUserPassword:
        Ref: Password
      MasterUsername: shop
      NetworkType: IPV4
      Port: 5432
      PreferredBackupWindow: "01:00-02:00"
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      ServerlessV2ScalingConfiguration:
        MaxCapacity: 4
        MinCapacity: 0
        SecondsUntilAutoPause: 600
      StorageEncrypted: true
      Tags:
        - Key: Team
          Value: data
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
  RdsClusterParameterGroupMainSMVTXPRYXT:
    Type: AWS::RDS::DBClusterParameterGroup
    Properties:
      DBClusterParameterGroupName: shop
      Description: Shop
      Family: aurora-postgresql16
      Parameters: {}
      Tags:
        - Key: Team
          Value: data
  RdsClusterPausedAMUBDDHKBV:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      Engine: aurora-mysql
      EngineMode: serverless
      MasterUserPassword:
        Ref: Password
      Port: 3306
      ScalingConfiguration:
        AutoPause: true
        MaxCapacity: 4
        MinCapacity: 2
        SecondsBeforeTimeout: 60
        SecondsUntilAutoPause: 600
        TimeoutAction: RollbackCapacityChange
      SnapshotIdentifier: before-upgrade
  RdsClusterZonalFLEIKFCBBQ:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      AllocatedStorage: 100
      BackupRetentionPeriod: 1
      DBClusterIdentifier:
        Fn::Sub:
          - zonal-bd1796${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      DBClusterInstanceClass: db.m6gd.large
      DatabaseInsightsMode: standard
      Engine: mysql
      Iops: 1000
      ManageMasterUserPassword: true
      MasterUserSecret:
        KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MasterUsername: shop
      MonitoringInterval: 60
      MonitoringRoleArn: arn:aws:iam::111122223333:role/service
      PerformanceInsightsEnabled: true
      PerformanceInsightsKmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      PerformanceInsightsRetentionPeriod: 7
      Port: 3307
      StorageType: io1
  RdsGlobalClusterAdoptedZCMMMKEIAF:
    Type: AWS::RDS::GlobalCluster
    Properties:
      DeletionProtection: false
      GlobalClusterIdentifier: adopted
      SourceDBClusterIdentifier: arn:aws:rds:eu-west-1:111122223333:cluster:other
  RdsGlobalClusterMainIRPIXPSVFD:
    Type: AWS::RDS::GlobalCluster
    Properties:
      DeletionProtection: true
      Engine: aurora-postgresql
      EngineLifecycleSupport: open-source-rds-extended-support
      EngineVersion: "16.8"
      GlobalClusterIdentifier: world
      StorageEncrypted: true
      Tags:
        - Key: Team
          Value: data
Outputs:
  Endpoint:
    Value:
      Fn::Sub:
        - ${Part1}:${Part2}
        - Part1:
            Fn::GetAtt:
              - DbInstanceMainPUSTENKGSS
              - Endpoint.Address
          Part2:
            Fn::GetAtt:
              - DbInstanceMainPUSTENKGSS
              - Endpoint.Port
  Id:
    Value:
      Fn::GetAtt:
        - DbInstanceMainPUSTENKGSS
        - DbiResourceId
  OldId:
    Value:
      Ref: DbInstanceOldRGVPQKESSC
  Reader:
    Value:
      Fn::GetAtt:
        - RdsClusterMainOVUXVZPUQE
        - ReadEndpoint.Address
  Secret:
    Value:
      Fn::GetAtt:
        - DbInstanceMainPUSTENKGSS
        - MasterUserSecret.SecretArn
