AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  DbInstanceFromAbroadHWZMAOILTT:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.t4g.small
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      KmsKeyId:
        Fn::GetAtt:
          - KmsKeyDataGYLYALQUUV
          - Arn
      PubliclyAccessible: false
      SourceDBInstanceIdentifier: arn:aws:rds:eu-north-1:210987654321:db:ledger
      SourceRegion: eu-north-1
  DbInstanceNearbyNTXCAKTGZS:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.t4g.small
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      KmsKeyId:
        Fn::GetAtt:
          - KmsKeyDataGYLYALQUUV
          - Arn
      PubliclyAccessible: false
      SourceDBInstanceIdentifier:
        Fn::GetAtt:
          - DbInstanceOrdersXCZVVFAXWZ
          - DBInstanceArn
  DbInstanceOrdersXCZVVFAXWZ:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AllocatedStorage: "30"
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      BackupRetentionPeriod: 0
      DBInstanceClass: db.t4g.small
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      Engine: MySQL
      ManageMasterUserPassword: true
      MasterUsername: keeper
      PreferredMaintenanceWindow: Tue:01:00-Tue:02:00
      PubliclyAccessible: false
  DbInstanceRestoredJGRANTYFTI:
    Type: AWS::RDS::DBInstance
    DependsOn:
      - KmsKeyDataGYLYALQUUV
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      DBInstanceClass: db.t4g.small
      DBSnapshotIdentifier: orders-nightly
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      Engine: mysql
      PubliclyAccessible: false
  ElasticacheReplicationGroupSessionsEQLYWJERBO:
    Type: AWS::ElastiCache::ReplicationGroup
    DependsOn:
      - ElasticacheSubnetGroupSessionsLRXHUEXUFB
    Properties:
      AutomaticFailoverEnabled: false
      CacheNodeType: cache.t4g.small
      CacheSubnetGroupName: session-subnets
      Engine: redis
      MultiAZEnabled: false
      ReplicationGroupDescription: Sessions
      ReplicationGroupId: Sessions
      TransitEncryptionEnabled: false
  ElasticacheSubnetGroupSessionsLRXHUEXUFB:
    Type: AWS::ElastiCache::SubnetGroup
    Properties:
      CacheSubnetGroupName: Session-Subnets
      Description: Managed by Terraform
      SubnetIds:
        - subnet-0123456789abcdef0
  KmsAliasDataSXJDALSDZS:
    Type: AWS::KMS::Alias
    Properties:
      AliasName: alias/data
      TargetKeyId:
        Fn::GetAtt:
          - KmsKeyDataGYLYALQUUV
          - Arn
  KmsKeyDataGYLYALQUUV:
    Type: AWS::KMS::Key
    Properties:
      EnableKeyRotation: false
  RdsClusterReportsQKGPMTRCNC:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BackupRetentionPeriod: 1
      Engine: aurora-postgresql
      EngineMode: provisioned
      ManageMasterUserPassword: true
      MasterUsername: keeper
      Port: 5432
  RdsClusterRestoredTFMRXSKMJR:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      Engine: aurora-mysql
      EngineMode: provisioned
      Port: 3306
      SnapshotIdentifier: reports-nightly
Outputs:
  ReadBack:
    Value:
      Fn::Sub: mysql tue:01:00-tue:02:00 sessions 6379 ${KmsKeyDataGYLYALQUUV}
  SubnetGroupId:
    Value:
      Ref: ElasticacheSubnetGroupSessionsLRXHUEXUFB
