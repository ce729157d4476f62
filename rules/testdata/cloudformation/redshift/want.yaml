AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  RedshiftClusterBareTWJIEICRRC:
    Type: AWS::Redshift::Cluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      AutomatedSnapshotRetentionPeriod: 1
      AvailabilityZoneRelocation: false
      ClusterIdentifier: bare
      ClusterType: single-node
      ClusterVersion: "1.0"
      DBName: dev
      Encrypted: true
      LoggingProperties:
        BucketName: logs
        S3KeyPrefix: bare/
      MaintenanceTrackName: current
      ManualSnapshotRetentionPeriod: -1
      MasterUserPassword:
        Ref: Password
      MasterUsername: sales
      NodeType: ra3.large
      Port: 5439
      PubliclyAccessible: false
  RedshiftClusterMainRPBMDYTWGS:
    Type: AWS::Redshift::Cluster
    DependsOn:
      - RedshiftParameterGroupMainKQGZMLPETN
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AllowVersionUpgrade: true
      AutomatedSnapshotRetentionPeriod: 7
      AvailabilityZone: eu-west-1a
      AvailabilityZoneRelocation: true
      ClusterIdentifier: warehouse
      ClusterParameterGroupName: warehouse
      ClusterSubnetGroupName:
        Ref: RedshiftSubnetGroupMainFREBQPXTLJ
      ClusterType: multi-node
      ClusterVersion: "1.0"
      DBName: sales
      Encrypted: true
      EnhancedVpcRouting: true
      IamRoles:
        - arn:aws:iam::111122223333:role/service
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LoggingProperties:
        LogDestinationType: cloudwatch
        LogExports:
          - userlog
      MaintenanceTrackName: current
      ManageMasterPassword: true
      ManualSnapshotRetentionPeriod: 30
      MasterPasswordSecretKmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MasterUsername: sales
      MultiAZ: false
      NodeType: ra3.xlplus
      NumberOfNodes: 2
      Port: 5440
      PreferredMaintenanceWindow: sun:03:00-sun:04:00
      PubliclyAccessible: false
      Tags:
        - Key: Team
          Value: data
      VpcSecurityGroupIds:
        - sg-0a1b2c3d
  RedshiftClusterOldYPIPSFRVAT:
    Type: AWS::Redshift::Cluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AutomatedSnapshotRetentionPeriod: 1
      AvailabilityZoneRelocation: false
      ClusterIdentifier: old
      ClusterType: single-node
      ClusterVersion: "1.0"
      DBName: dev
      DestinationRegion: eu-north-1
      ElasticIp: "203.0.113.7"
      Encrypted: true
      LoggingProperties:
        BucketName: logs
        LogDestinationType: s3
        LogExports:
          - userlog
        S3KeyPrefix: old/
      MaintenanceTrackName: current
      ManualSnapshotRetentionPeriod: -1
      MasterUserPassword:
        Ref: Password
      MasterUsername: sales
      NodeType: ra3.large
      Port: 5439
      PubliclyAccessible: true
      SnapshotCopyGrantName: copies
      SnapshotCopyRetentionPeriod: 3
  RedshiftClusterRestoredEESLSXAOYG:
    Type: AWS::Redshift::Cluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AutomatedSnapshotRetentionPeriod: 1
      AvailabilityZoneRelocation: false
      ClusterIdentifier: restored
      ClusterType: single-node
      ClusterVersion: "1.0"
      DBName: dev
      Encrypted: true
      MaintenanceTrackName: current
      ManualSnapshotRetentionPeriod: -1
      MasterUserPassword:
        Ref: Password
      MasterUsername: sales
      NodeType: ra3.large
      OwnerAccount: "444455556666"
      Port: 5439
      PubliclyAccessible: false
      SnapshotClusterIdentifier: other
      SnapshotIdentifier: last
  RedshiftParameterGroupMainKQGZMLPETN:
    Type: AWS::Redshift::ClusterParameterGroup
    Properties:
      Description: Warehouse
      ParameterGroupFamily: redshift-1.0
      ParameterGroupName: warehouse
      Parameters:
        - ParameterName: require_ssl
          ParameterValue: "true"
      Tags:
        - Key: Team
          Value: data
  RedshiftSubnetGroupMainFREBQPXTLJ:
    Type: AWS::Redshift::ClusterSubnetGroup
    Properties:
      Description: Private
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
  RedshiftserverlessNamespaceMainQUPQNRYZED:
    Type: AWS::RedshiftServerless::Namespace
    Properties:
      AdminPasswordSecretKmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      AdminUsername: sales
      DbName: sales
      DefaultIamRoleArn: arn:aws:iam::111122223333:role/service
      IamRoles:
        - arn:aws:iam::111122223333:role/service
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LogExports:
        - userlog
      ManageAdminPassword: true
      NamespaceName: sales
      Tags:
        - Key: Team
          Value: data
  RedshiftserverlessNamespaceStageVKPLOUWEWB:
    Type: AWS::RedshiftServerless::Namespace
    Properties:
      AdminUserPassword:
        Ref: Password
      AdminUsername: stage
      NamespaceName: stage
  RedshiftserverlessNamespaceTestNKGAFMMQIQ:
    Type: AWS::RedshiftServerless::Namespace
    Properties:
      AdminUserPassword:
        Ref: Password
      AdminUsername: test
      NamespaceName: test
  RedshiftserverlessWorkgroupMainVPFIHHZDQV:
    Type: AWS::RedshiftServerless::Workgroup
    Properties:
      BaseCapacity: 8
      ConfigParameters:
        - ParameterKey: require_ssl
          ParameterValue: "true"
      EnhancedVpcRouting: true
      MaxCapacity: 64
      NamespaceName:
        Ref: RedshiftserverlessNamespaceMainQUPQNRYZED
      Port: 5439
      PricePerformanceTarget:
        Level: 50
        Status: ENABLED
      PubliclyAccessible: false
      SecurityGroupIds:
        - sg-0a1b2c3d
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a2b3c4d
      Tags:
        - Key: Team
          Value: data
      TrackName: current
      WorkgroupName: sales
Outputs:
  Endpoint:
    Value:
      Fn::Sub:
        - ${Part1}:${Part2}
        - Part1:
            Fn::GetAtt:
              - RedshiftClusterMainRPBMDYTWGS
              - Endpoint.Address
          Part2:
            Fn::GetAtt:
              - RedshiftClusterMainRPBMDYTWGS
              - Endpoint.Port
  Workgroup:
    Value:
      Fn::GetAtt:
        - RedshiftserverlessWorkgroupMainVPFIHHZDQV
        - Workgroup.Endpoint.Address
