AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  ApiKey:
    Type: String
    AllowedPattern: '^[^"\\\x00-\x1f]*$'
    NoEcho: true
  Token:
    Type: String
    NoEcho: true
Resources:
  SecretsmanagerSecretApiPolicyQLLBYKBKKM:
    Type: AWS::SecretsManager::ResourcePolicy
    Properties:
      BlockPublicPolicy: false
      ResourcePolicy:
        Statement:
          - Action: secretsmanager:GetSecretValue
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      SecretId:
        Ref: SecretsmanagerSecretApiXAKSNRFSMO
  SecretsmanagerSecretApiXAKSNRFSMO:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Gateway key
      KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Name: shop/api
      ReplicaRegions:
        - KmsKeyId: alias/secrets
          Region: eu-west-1
      SecretString:
        Fn::Sub: '{"key":"${ApiKey}"}'
      Tags:
        - Key: team
          Value: platform
  SecretsmanagerSecretPolicyTokenALLGUTIXKQ:
    Type: AWS::SecretsManager::ResourcePolicy
    Properties:
      BlockPublicPolicy: true
      ResourcePolicy:
        Statement:
          - Action: secretsmanager:GetSecretValue
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      SecretId:
        Ref: SecretsmanagerSecretTokenNWQYARJNTQ
  SecretsmanagerSecretRotationApiLKAWDNALJV:
    Type: AWS::SecretsManager::RotationSchedule
    DependsOn:
      - SecretsmanagerSecretApiPolicyQLLBYKBKKM
    Properties:
      RotateImmediatelyOnUpdate: true
      RotationLambdaARN: arn:aws:lambda:us-east-1:111122223333:function:hook
      RotationRules:
        AutomaticallyAfterDays: 30
      SecretId:
        Ref: SecretsmanagerSecretApiXAKSNRFSMO
  SecretsmanagerSecretRotationTokenCIWKSCJYYF:
    Type: AWS::SecretsManager::RotationSchedule
    Properties:
      RotateImmediatelyOnUpdate: false
      RotationLambdaARN: arn:aws:lambda:us-east-1:111122223333:function:hook
      RotationRules:
        Duration: "3h"
        ScheduleExpression: rate(10 days)
      SecretId:
        Ref: SecretsmanagerSecretTokenNWQYARJNTQ
  SecretsmanagerSecretTokenNWQYARJNTQ:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name:
        Fn::Sub:
          - token-9bc5c1${Part1}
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
      SecretString:
        Ref: Token
Outputs:
  Token:
    Value:
      Fn::Sub:
        - token-9bc5c1${Part1} ${SecretsmanagerSecretTokenNWQYARJNTQ}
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
