AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  DocdbClusterBareHRORSMYWDK:
    Type: AWS::DocDB::DBCluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BackupRetentionPeriod: 1
      ManageMasterUserPassword: true
      MasterUsername: docs
      Port: 27017
      StorageEncrypted: false
  DocdbClusterEarlierJRUFDTGQYH:
    Type: AWS::DocDB::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BackupRetentionPeriod: 1
      Port: 27017
      RestoreToTime: "2026-01-01T00:00:00Z"
      RestoreType: full-copy
      SourceDBClusterIdentifier: other
  DocdbClusterInstanceMainOIDEVWOSYG:
    Type: AWS::DocDB::DBInstance
    Properties:
      AutoMinorVersionUpgrade: true
      AvailabilityZone: eu-west-1a
      CACertificateIdentifier: rds-ca-rsa2048-g1
      CertificateRotationRestart: true
      DBClusterIdentifier:
        Ref: DocdbClusterMainIQYYOHJNTP
      DBInstanceClass: db.r6g.large
      DBInstanceIdentifier:
        Fn::Sub:
          - docs-4eded3${Part1}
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
      EnablePerformanceInsights: true
      PreferredMaintenanceWindow: sun:04:00-sun:05:00
      Tags:
        - Key: Team
          Value: data
  DocdbClusterLatestJKVIVLLOHD:
    Type: AWS::DocDB::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BackupRetentionPeriod: 1
      Port: 27017
      SourceDBClusterIdentifier: other
      UseLatestRestorableTime: true
  DocdbClusterMainIQYYOHJNTP:
    Type: AWS::DocDB::DBCluster
    DependsOn:
      - DocdbClusterParameterGroupMainSYSMBXQFCT
      - DocdbSubnetGroupMainJMWCESUHNP
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AvailabilityZones:
        - eu-west-1a
      BackupRetentionPeriod: 7
      DBClusterIdentifier: docs
      DBClusterParameterGroupName: docs
      DBSubnetGroupName: docs
      DeletionProtection: true
      EnableCloudwatchLogsExports:
        - audit
      EngineVersion: "5.0.0"
      GlobalClusterIdentifier: world
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MasterUserPassword:
        Ref: Password
      MasterUsername: docs
      NetworkType: IPV4
      Port: 27018
      PreferredBackupWindow: "01:00-02:00"
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      ServerlessV2ScalingConfiguration:
        MaxCapacity: 4
        MinCapacity: 0.5
      StorageEncrypted: true
      StorageType: standard
      Tags:
        - Key: Team
          Value: data
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
  DocdbClusterParameterGroupMainSYSMBXQFCT:
    Type: AWS::DocDB::DBClusterParameterGroup
    Properties:
      Description: Docs
      Family: docdb5.0
      Name: docs
      Parameters:
        tls: enabled
      Tags:
        - Key: Team
          Value: data
  DocdbClusterRestoredQFPULXIKFB:
    Type: AWS::DocDB::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      BackupRetentionPeriod: 1
      MasterUserPassword:
        Ref: Password
      Port: 27017
      SnapshotIdentifier: before-upgrade
  DocdbSubnetGroupMainJMWCESUHNP:
    Type: AWS::DocDB::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: Private
      DBSubnetGroupName: docs
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
Outputs:
  Arn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:rds:${AWS::Region}:${AWS::AccountId}:cluster:${DocdbClusterMainIQYYOHJNTP}
