AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  KmsAliasDataSXJDALSDZS:
    Type: AWS::KMS::Alias
    Properties:
      AliasName: alias/data
      TargetKeyId:
        Ref: KmsKeyDataGYLYALQUUV
  KmsAliasPlainBGMACPUSWD:
    Type: AWS::KMS::Alias
    Properties:
      AliasName:
        Fn::Sub:
          - alias/plain-68fc72${Part1}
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
      TargetKeyId:
        Fn::GetAtt:
          - KmsKeyPlainWYBGRVQTKS
          - Arn
  KmsKeyDataGYLYALQUUV:
    Type: AWS::KMS::Key
    Properties:
      BypassPolicyLockoutSafetyCheck: false
      Description: Data at rest
      EnableKeyRotation: true
      Enabled: true
      KeyPolicy:
        Statement:
          - Action: kms:*
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      KeySpec: SYMMETRIC_DEFAULT
      KeyUsage: ENCRYPT_DECRYPT
      MultiRegion: true
      PendingWindowInDays: 7
      RotationPeriodInDays: 180
      Tags:
        - Key: team
          Value: platform
  KmsKeyPlainWYBGRVQTKS:
    Type: AWS::KMS::Key
    Properties:
      BypassPolicyLockoutSafetyCheck: true
      KeyPolicy:
        Statement:
          - Action: kms:*
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
  KmsReplicaKeyFullCAXGZWTSKP:
    Type: AWS::KMS::ReplicaKey
    Properties:
      Description: Copy
      Enabled: false
      KeyPolicy:
        Statement:
          - Action: kms:*
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      PendingWindowInDays: 10
      PrimaryKeyArn: arn:aws:kms:eu-west-1:111122223333:key/mrk-5678abcd12ab34cd56ef1234567890ab
      Tags:
        - Key: team
          Value: platform
  KmsReplicaKeyPlainUTNYMNIYBF:
    Type: AWS::KMS::ReplicaKey
    Properties:
      KeyPolicy:
        Id: key-default-1
        Statement:
          - Action: kms:*
            Effect: Allow
            Principal:
              AWS:
                Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:root
            Resource: "*"
            Sid: Enable IAM User Permissions
        Version: "2012-10-17"
      PrimaryKeyArn: arn:aws:kms:eu-west-1:111122223333:key/mrk-1234abcd12ab34cd56ef1234567890ab
Outputs:
  Alias:
    Value:
      Fn::Sub: arn:${AWS::Partition}:kms:${AWS::Region}:${AWS::AccountId}:${KmsAliasDataSXJDALSDZS} ${KmsKeyDataGYLYALQUUV.Arn}
