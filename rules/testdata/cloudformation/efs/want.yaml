AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  EfsAccessPointAppJJUBUKFJJV:
    Type: AWS::EFS::AccessPoint
    Properties:
      AccessPointTags:
        - Key: Team
          Value: data
      FileSystemId:
        Ref: EfsFileSystemMainHSIHGGSHBI
      PosixUser:
        Gid: "1000"
        SecondaryGids:
          - "1001"
        Uid: "1000"
      RootDirectory:
        CreationInfo:
          OwnerGid: "1000"
          OwnerUid: "1000"
          Permissions: "0755"
        Path: /app
  EfsFileSystemBareDCXGPJYDXP:
    Type: AWS::EFS::FileSystem
    Properties:
      ThroughputMode: bursting
  EfsFileSystemMainHSIHGGSHBI:
    Type: AWS::EFS::FileSystem
    Properties:
      AvailabilityZoneName: eu-west-1a
      BackupPolicy:
        Status: ENABLED
      BypassPolicyLockoutSafetyCheck: false
      Encrypted: true
      FileSystemPolicy:
        Statement:
          - Action: elasticfilesystem:ClientMount
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      FileSystemProtection:
        ReplicationOverwriteProtection: ENABLED
      FileSystemTags:
        - Key: Team
          Value: data
      KmsKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LifecyclePolicies:
        - TransitionToIA: AFTER_30_DAYS
        - TransitionToPrimaryStorageClass: AFTER_1_ACCESS
      PerformanceMode: generalPurpose
      ProvisionedThroughputInMibps: 10
      ThroughputMode: provisioned
  EfsMountTargetMainGEPPLXWLHT:
    Type: AWS::EFS::MountTarget
    Properties:
      FileSystemId:
        Ref: EfsFileSystemMainHSIHGGSHBI
      IpAddress: "10.0.0.9"
      IpAddressType: DUAL_STACK
      Ipv6Address: "2001:db8::9"
      SecurityGroups:
        - sg-0a1b2c3d
      SubnetId: subnet-0a1b2c3d
Outputs:
  DnsName:
    Value:
      Fn::Sub: ${EfsFileSystemMainHSIHGGSHBI}.efs.${AWS::Region}.${AWS::URLSuffix}
