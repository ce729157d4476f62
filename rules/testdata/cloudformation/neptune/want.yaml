AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  NeptuneClusterInstanceMainFWDDDTRCST:
    Type: AWS::Neptune::DBInstance
    DependsOn:
      - NeptuneParameterGroupMainCLZPTRCWRU
      - NeptuneSubnetGroupMainVMFCENZHSO
    Properties:
      AutoMinorVersionUpgrade: false
      AvailabilityZone: eu-west-1a
      DBClusterIdentifier:
        Ref: NeptuneClusterMainVMXNHLSBID
      DBInstanceClass: db.serverless
      DBParameterGroupName: graph
      DBSubnetGroupName: graph
      PreferredMaintenanceWindow: sun:04:00-sun:05:00
      PubliclyAccessible: false
      Tags:
        - Key: Team
          Value: data
  NeptuneClusterMainVMXNHLSBID:
    Type: AWS::Neptune::DBCluster
    DependsOn:
      - NeptuneParameterGroupMainCLZPTRCWRU
      - NeptuneSubnetGroupMainVMFCENZHSO
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AssociatedRoles:
        - RoleArn: arn:aws:iam::111122223333:role/service
      AvailabilityZones:
        - eu-west-1a
      BackupRetentionPeriod: 7
      CopyTagsToSnapshot: true
      DBClusterIdentifier: graph
      DBClusterParameterGroupName:
        Ref: NeptuneClusterParameterGroupMainOPFDXASOKE
      DBInstanceParameterGroupName: graph
      DBPort: 8183
      DBSubnetGroupName: graph
      DeletionProtection: true
      EnableCloudwatchLogsExports:
        - audit
      EngineVersion: "1.3.2.1"
      IamAuthEnabled: true
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      PreferredBackupWindow: "01:00-02:00"
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      ServerlessScalingConfiguration:
        MaxCapacity: 8
        MinCapacity: 1
      StorageEncrypted: true
      Tags:
        - Key: Team
          Value: data
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
  NeptuneClusterParameterGroupMainOPFDXASOKE:
    Type: AWS::Neptune::DBClusterParameterGroup
    Properties:
      Description: Graph
      Family: neptune1.3
      Parameters:
        neptune_enable_audit_log: "1"
      Tags:
        - Key: Team
          Value: data
  NeptuneClusterRestoredXRILVNTFTT:
    Type: AWS::Neptune::DBCluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BackupRetentionPeriod: 1
      DBPort: 8182
      SnapshotIdentifier: before-upgrade
  NeptuneParameterGroupMainCLZPTRCWRU:
    Type: AWS::Neptune::DBParameterGroup
    Properties:
      Description: Graph
      Family: neptune1.3
      Name: graph
      Parameters: {}
      Tags:
        - Key: Team
          Value: data
  NeptuneSubnetGroupMainVMFCENZHSO:
    Type: AWS::Neptune::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: Private
      DBSubnetGroupName: graph
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
Outputs:
  Endpoint:
    Value:
      Fn::Sub: ${NeptuneClusterInstanceMainFWDDDTRCST.Endpoint}:${NeptuneClusterInstanceMainFWDDDTRCST.Port}
