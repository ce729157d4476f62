AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  RandomBytesSaltBase64:
    Type: String
    Description: What Terraform generates as random_bytes.salt.base64, for {"keepers" = {"release" = "2"}, "length" = 16}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  RandomIdBuildDec:
    Type: String
    Description: What Terraform generates as random_id.build.dec, for {"byte_length" = 8}. Leave it empty to have the stack supply it
    Default: ""
  RandomIdBuildHex:
    Type: String
    Description: What Terraform generates as random_id.build.hex, for {"byte_length" = 8}. Leave it empty to have the stack supply it
    Default: ""
  RandomIntegerDelayResult:
    Type: String
    Description: What Terraform generates as random_integer.delay.result, for {"keepers" = {"release" = "2"}, "max" = 60, "min" = 1}. Leave it empty to have the stack supply it
    Default: ""
  RandomShuffleZonesResult0:
    Type: String
    Description: What Terraform generates as random_shuffle.zones.result, for {"input" = ["eu-west-1a", "eu-west-1b"], "keepers" = {"release" = "2"}, "result_count" = 1}. Leave it empty to have the stack supply it
    Default: ""
  RandomStringShortResult:
    Type: String
    Description: What Terraform generates as random_string.short.result, for {"length" = 3, "special" = false}. Leave it empty to have the stack supply it
    Default: ""
  SsmParameterSubnetsValue:
    Type: String
    Description: What Terraform looks up as data.aws_ssm_parameter.subnets.value, for {name = /network/subnets}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  TimeOffsetReviewRfc3339:
    Type: String
    Description: What Terraform generates as time_offset.review.rfc3339. Leave it empty to have the stack supply it
    Default: ""
  TimeStaticBornRfc3339:
    Type: String
    Description: What Terraform generates as time_static.born.rfc3339, for {"triggers" = {"release" = "2"}}. Leave it empty to have the stack supply it
    Default: ""
  TimeStaticFoundedYear:
    Type: String
    Description: What Terraform generates as time_static.founded.year, for {"rfc3339" = "2020-02-29T12:00:00Z"}. Leave it empty to have the stack supply it
    Default: ""
  TlsPrivateKeyLoginPrivateKeyPem:
    Type: String
    Description: What Terraform generates as tls_private_key.login.private_key_pem, for {"algorithm" = "ED25519"}. Leave it empty to have the stack supply it
    Default: ""
    NoEcho: true
  TlsPrivateKeyLoginPublicKeyOpenssh:
    Type: String
    Description: What Terraform generates as tls_private_key.login.public_key_openssh, for {"algorithm" = "ED25519"}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoRandomBytesSaltBase64:
    Fn::Equals:
      - Ref: RandomBytesSaltBase64
      - ""
  NoRandomIdBuildDec:
    Fn::Equals:
      - Ref: RandomIdBuildDec
      - ""
  NoRandomIdBuildHex:
    Fn::Equals:
      - Ref: RandomIdBuildHex
      - ""
  NoRandomIntegerDelayResult:
    Fn::Equals:
      - Ref: RandomIntegerDelayResult
      - ""
  NoRandomShuffleZonesResult0:
    Fn::Equals:
      - Ref: RandomShuffleZonesResult0
      - ""
  NoRandomStringShortResult:
    Fn::Equals:
      - Ref: RandomStringShortResult
      - ""
  NoSsmParameterSubnetsValue:
    Fn::Equals:
      - Ref: SsmParameterSubnetsValue
      - ""
  NoTimeOffsetReviewRfc3339:
    Fn::Equals:
      - Ref: TimeOffsetReviewRfc3339
      - ""
  NoTimeStaticBornRfc3339:
    Fn::Equals:
      - Ref: TimeStaticBornRfc3339
      - ""
  NoTimeStaticFoundedYear:
    Fn::Equals:
      - Ref: TimeStaticFoundedYear
      - ""
  NoTlsPrivateKeyLoginPrivateKeyPem:
    Fn::Equals:
      - Ref: TlsPrivateKeyLoginPrivateKeyPem
      - ""
  NoTlsPrivateKeyLoginPrivateKeyPemOrNoTlsPrivateKeyLoginPublicKeyOpenssh:
    Fn::Or:
      - Condition: NoTlsPrivateKeyLoginPrivateKeyPem
      - Condition: NoTlsPrivateKeyLoginPublicKeyOpenssh
  NoTlsPrivateKeyLoginPublicKeyOpenssh:
    Fn::Equals:
      - Ref: TlsPrivateKeyLoginPublicKeyOpenssh
      - ""
Resources:
  BytesSaltKXGXNHSVPB:
    Type: AWS::SecretsManager::Secret
    Condition: NoRandomBytesSaltBase64
    Properties:
      Description: Random bytes for this stack
  BytesSaltValuePKQJOUIESJ:
    Type: Custom::Random
    Condition: NoRandomBytesSaltBase64
    DependsOn:
      - StackferryHelperPolicySPDIVRUUYG
    Properties:
      Keepers:
        release: "2"
      Kind: generate
      Length: 16
      Secret:
        Ref: BytesSaltKXGXNHSVPB
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      What: bytes
  DataSsmParameterSubnetsRCBSXWXGIF:
    Type: Custom::Parameter
    Condition: NoSsmParameterSubnetsValue
    DependsOn:
      - StackferryHelperPolicyZJGFVIJIBH
    Properties:
      Kind: plain_parameter
      Name: /network/subnets
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DbSubnetGroupMainUZTNMMXJIB:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: Managed by Terraform
      DBSubnetGroupName: main
      SubnetIds:
        Fn::Split:
          - ","
          - Fn::If:
              - NoSsmParameterSubnetsValue
              - Fn::GetAtt:
                  - DataSsmParameterSubnetsRCBSXWXGIF
                  - Value
              - Ref: SsmParameterSubnetsValue
  IdBuildMYIDZGIMMY:
    Type: Custom::Random
    Condition: NoRandomIdBuildDec
    Properties:
      EndsInHex:
        Fn::Sub:
          - ${Part1}5b111090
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
      Kind: generate
      Length: 8
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      What: bytes
  IntegerDelayALPBDVVOLL:
    Type: Custom::Random
    Condition: NoRandomIntegerDelayResult
    Properties:
      Keepers:
        release: "2"
      Kind: generate
      Max: 60
      Min: 1
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      What: integer
  KeyPairLoginLYNHSGZGEY:
    Type: AWS::EC2::KeyPair
    Properties:
      KeyName: login
      PublicKeyMaterial:
        Fn::If:
          - NoTlsPrivateKeyLoginPublicKeyOpenssh
          - Fn::GetAtt:
              - PrivateKeyLoginPairUWZEAVAHTF
              - PublicOpenSsh
          - Ref: TlsPrivateKeyLoginPublicKeyOpenssh
  OffsetReviewDETKQZKDKC:
    Type: Custom::Time
    Condition: NoTimeOffsetReviewRfc3339
    Properties:
      Base:
        Fn::If:
          - NoTimeStaticBornRfc3339
          - Fn::GetAtt:
              - StaticBornCHYCIBVNMI
              - Rfc3339
          - Ref: TimeStaticBornRfc3339
      Kind: clock
      Offsets:
        Days: 3
        Hours: 4
        Minutes: 5
        Months: 2
        Seconds: 6
        Years: 1
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Triggers:
        release: "2"
  PrivateKeyLoginMakerCAFHPGAGLJ:
    Type: AWS::KMS::Key
    Condition: NoTlsPrivateKeyLoginPrivateKeyPemOrNoTlsPrivateKeyLoginPublicKeyOpenssh
    Properties:
      Description: Makes a key pair for this stack
      PendingWindowInDays: 7
  PrivateKeyLoginPairUWZEAVAHTF:
    Type: Custom::PrivateKey
    Condition: NoTlsPrivateKeyLoginPrivateKeyPemOrNoTlsPrivateKeyLoginPublicKeyOpenssh
    DependsOn:
      - StackferryHelperPolicyDKSOVKYBAG
    Properties:
      Key:
        Fn::GetAtt:
          - PrivateKeyLoginMakerCAFHPGAGLJ
          - Arn
      Kind: private_key
      Secret:
        Ref: PrivateKeyLoginZNDVXEZEBT
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Spec: ECC_NIST_EDWARDS25519
  PrivateKeyLoginZNDVXEZEBT:
    Type: AWS::SecretsManager::Secret
    Condition: NoTlsPrivateKeyLoginPrivateKeyPemOrNoTlsPrivateKeyLoginPublicKeyOpenssh
    Properties:
      Description: A private key for this stack
  SecretsmanagerSecretLoginZSUNYRXQVM:
    Type: AWS::SecretsManager::Secret
    Properties:
      SecretString:
        Fn::If:
          - NoTlsPrivateKeyLoginPrivateKeyPem
          - Fn::Sub: "{{resolve:secretsmanager:${PrivateKeyLoginZNDVXEZEBT}:SecretString:PrivatePem::${PrivateKeyLoginPairUWZEAVAHTF.Version}}}"
          - Ref: TlsPrivateKeyLoginPrivateKeyPem
  SecretsmanagerSecretSaltPWIRUTJVJQ:
    Type: AWS::SecretsManager::Secret
    Properties:
      SecretString:
        Fn::If:
          - NoRandomBytesSaltBase64
          - Fn::Sub: "{{resolve:secretsmanager:${BytesSaltKXGXNHSVPB}:SecretString:Base64::${BytesSaltValuePKQJOUIESJ.Version}}}"
          - Ref: RandomBytesSaltBase64
  ShuffleZonesAGMYQDXCYI:
    Type: Custom::Random
    Condition: NoRandomShuffleZonesResult0
    Properties:
      Count: 1
      Input:
        - eu-west-1a
        - eu-west-1b
      Keepers:
        release: "2"
      Kind: generate
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      What: shuffle
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds:
        Fn::If:
          - NoRandomIntegerDelayResult
          - Fn::GetAtt:
              - IntegerDelayALPBDVVOLL
              - Result
          - Ref: RandomIntegerDelayResult
      MaximumMessageSize: 262144
      QueueName:
        Fn::Sub:
          - jobs-${Part1}
          - Part1:
              Fn::If:
                - NoRandomStringShortResult
                - Fn::GetAtt:
                    - StringShortBMSRDGDIPI
                    - Result
                - Ref: RandomStringShortResult
      Tags:
        - Key: Build
          Value:
            Fn::Sub:
              - ${Part1} ${Part2}
              - Part1:
                  Fn::If:
                    - NoRandomIdBuildHex
                    - Fn::Sub:
                        - ${Part1}5b111090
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
                    - Ref: RandomIdBuildHex
                Part2:
                  Fn::If:
                    - NoRandomIdBuildDec
                    - Fn::GetAtt:
                        - IdBuildMYIDZGIMMY
                        - Decimal
                    - Ref: RandomIdBuildDec
        - Key: Times
          Value:
            Fn::Sub:
              - ${Part1} ${Part2}
              - Part1:
                  Fn::If:
                    - NoTimeStaticFoundedYear
                    - Fn::GetAtt:
                        - StaticFoundedDPTMCJNYLK
                        - Year
                    - Ref: TimeStaticFoundedYear
                Part2:
                  Fn::If:
                    - NoTimeOffsetReviewRfc3339
                    - Fn::GetAtt:
                        - OffsetReviewDETKQZKDKC
                        - Rfc3339
                    - Ref: TimeOffsetReviewRfc3339
        - Key: Zone
          Value:
            Fn::If:
              - NoRandomShuffleZonesResult0
              - Fn::Select:
                  - 0
                  - Fn::Split:
                      - "\n"
                      - Fn::GetAtt:
                          - ShuffleZonesAGMYQDXCYI
                          - Lines
              - Ref: RandomShuffleZonesResult0
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperPolicyDKSOVKYBAG:
    Type: AWS::IAM::RolePolicy
    Condition: NoTlsPrivateKeyLoginPrivateKeyPemOrNoTlsPrivateKeyLoginPublicKeyOpenssh
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - kms:GenerateDataKeyPair
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - PrivateKeyLoginMakerCAFHPGAGLJ
                  - Arn
          - Action:
              - secretsmanager:GetSecretValue
              - secretsmanager:PutSecretValue
            Effect: Allow
            Resource:
              - Ref: PrivateKeyLoginZNDVXEZEBT
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyDKSOVKYBAG
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicySPDIVRUUYG:
    Type: AWS::IAM::RolePolicy
    Condition: NoRandomBytesSaltBase64
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - secretsmanager:GetSecretValue
              - secretsmanager:PutSecretValue
            Effect: Allow
            Resource:
              - Ref: BytesSaltKXGXNHSVPB
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicySPDIVRUUYG
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyZJGFVIJIBH:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ssm:GetParameter
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/network/subnets
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyZJGFVIJIBH
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
  StaticBornCHYCIBVNMI:
    Type: Custom::Time
    Condition: NoTimeStaticBornRfc3339
    Properties:
      Kind: clock
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Triggers:
        release: "2"
  StaticFoundedDPTMCJNYLK:
    Type: Custom::Time
    Condition: NoTimeStaticFoundedYear
    Properties:
      Base: "2020-02-29T12:00:00Z"
      Kind: clock
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StringShortBMSRDGDIPI:
    Type: Custom::Random
    Condition: NoRandomStringShortResult
    Properties:
      Alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789
      Kind: generate
      Length: 3
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      What: text
