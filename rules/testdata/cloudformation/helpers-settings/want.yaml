AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  DynamodbTableItemFirstVYFJVGKRUH:
    Type: Custom::TableItem
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: PutItem
        Parameters:
          Item:
            at:
              "N": "1"
            id:
              S: a
            note:
              S: ""
          TableName: shop
      Delete:
        Action: DeleteItem
        Ignore:
          - ResourceNotFoundException
        Parameters:
          Key:
            at:
              "N": "1"
            id:
              S: a
          TableName: shop
      Identity:
        Key:
          at:
            "N": "1"
          id:
            S: a
        Table: shop
      Kind: call
      Service: dynamodb
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  EbsDefaultKmsKeyDisksJLKKQWMILM:
    Type: Custom::EbsDefaultKey
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: ModifyEbsDefaultKmsKeyId
        Parameters:
          KmsKeyId:
            Fn::GetAtt:
              - KmsKeyDisksWTDALAXQZD
              - Arn
      Delete:
        Action: ResetEbsDefaultKmsKeyId
      Kind: call
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  EbsEncryptionByDefaultOnCMWAIUPMIN:
    Type: Custom::EbsEncryptionByDefault
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: EnableEbsEncryptionByDefault
      Delete:
        Action: DisableEbsEncryptionByDefault
      Kind: call
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  IamAccountAliasMainUNLYGQOWTY:
    Type: Custom::AccountAlias
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: CreateAccountAlias
        Parameters:
          AccountAlias: shop
      Delete:
        Action: DeleteAccountAlias
        Ignore:
          - NoSuchEntity
        Parameters:
          AccountAlias: shop
      Identity: shop
      Kind: call
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  IamAccountPasswordPolicyStrictPKFKRXIWVG:
    Type: Custom::PasswordPolicy
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: UpdateAccountPasswordPolicy
        Parameters:
          AllowUsersToChangePassword: false
          HardExpiry: true
          MaxPasswordAge: 90
          MinimumPasswordLength: 14
          PasswordReusePrevention: 5
          RequireLowercaseCharacters: true
          RequireNumbers: true
          RequireSymbols: true
          RequireUppercaseCharacters: true
      Delete:
        Action: DeleteAccountPasswordPolicy
        Ignore:
          - NoSuchEntity
      Kind: call
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  IamUserLoginProfileAnnPUFDFUMESV:
    Type: Custom::LoginProfile
    DependsOn:
      - StackferryHelperPolicyCQMPPEXFTD
    Properties:
      Kind: login
      ResetRequired: true
      Secret:
        Ref: IamUserLoginProfileAnnPasswordWQAHJWIRDS
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      UserName: ann
  IamUserLoginProfileAnnPasswordWQAHJWIRDS:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: The first password of the IAM user ann
      GenerateSecretString:
        ExcludeCharacters: '",./:;<>?\`~'
        PasswordLength: 24
  KmsGrantReadZYTXPHTCSF:
    Type: Custom::KmsGrant
    DependsOn:
      - StackferryHelperPolicyWTWICOIJGR
    Properties:
      Create:
        Action: CreateGrant
        Parameters:
          Constraints:
            EncryptionContextEquals:
              Team: web
          GranteePrincipal: arn:aws:iam::123456789012:role/reader
          KeyId:
            Ref: KmsKeyDisksWTDALAXQZD
          Name: read
          Operations:
            - Decrypt
          RetiringPrincipal: arn:aws:iam::123456789012:role/admin
      Delete:
        Action: RevokeGrant
        IdParameter: GrantId
        Ignore:
          - NotFoundException
        Parameters:
          KeyId:
            Ref: KmsKeyDisksWTDALAXQZD
      Id: GrantId
      Kind: call
      Service: kms
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  KmsGrantWriteSXBGDBQHLW:
    Type: Custom::KmsGrant
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: CreateGrant
        Parameters:
          Constraints:
            EncryptionContextSubset:
              Team: web
          GranteePrincipal: arn:aws:iam::123456789012:role/writer
          KeyId: arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
          Operations:
            - Encrypt
        TokenParameter: Name
      Delete:
        Action: RevokeGrant
        IdParameter: GrantId
        Ignore:
          - NotFoundException
        Parameters:
          KeyId: arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Id: GrantId
      Kind: call
      Service: kms
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  KmsKeyDisksWTDALAXQZD:
    Type: AWS::KMS::Key
  LambdaInvocationSeedGAGXTJAANV:
    Type: Custom::Invocation
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      FunctionName: seed
      Input: '{"rows":2}'
      Kind: invoke
      Qualifier: live
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Triggers:
        schema: "3"
  S3AccountPublicAccessBlockAllUBIHSZTAVS:
    Type: Custom::AccountPublicAccessBlock
    DependsOn:
      - StackferryHelperPolicyICKXRMKCSG
    Properties:
      Create:
        Action: PutPublicAccessBlock
        Parameters:
          AccountId:
            Ref: AWS::AccountId
          PublicAccessBlockConfiguration:
            BlockPublicAcls: true
            BlockPublicPolicy: true
            IgnorePublicAcls: true
            RestrictPublicBuckets: true
      Delete:
        Action: DeletePublicAccessBlock
        Ignore:
          - NoSuchPublicAccessBlockConfiguration
        Parameters:
          AccountId:
            Ref: AWS::AccountId
      Identity:
        Ref: AWS::AccountId
      Kind: call
      Service: s3control
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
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
  StackferryHelperPolicyCQMPPEXFTD:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - iam:CreateLoginProfile
              - iam:GetLoginProfile
              - iam:UpdateLoginProfile
              - iam:DeleteLoginProfile
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:user/*/ann
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:user/ann
          - Action:
              - secretsmanager:GetSecretValue
            Effect: Allow
            Resource:
              - Ref: IamUserLoginProfileAnnPasswordWQAHJWIRDS
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyCQMPPEXFTD
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyICKXRMKCSG:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - dynamodb:PutItem
              - dynamodb:DeleteItem
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/shop
          - Action:
              - ec2:EnableEbsEncryptionByDefault
              - ec2:DisableEbsEncryptionByDefault
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:ModifyEbsDefaultKmsKeyId
              - ec2:ResetEbsDefaultKmsKeyId
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - iam:CreateAccountAlias
              - iam:DeleteAccountAlias
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - iam:UpdateAccountPasswordPolicy
              - iam:DeleteAccountPasswordPolicy
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - kms:CreateGrant
              - kms:RevokeGrant
            Effect: Allow
            Resource:
              - arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
          - Action:
              - lambda:InvokeFunction
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:seed
              - Fn::Sub: arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:seed:live
          - Action:
              - s3:PutAccountPublicAccessBlock
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyICKXRMKCSG
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyWTWICOIJGR:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - kms:CreateGrant
              - kms:RevokeGrant
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - KmsKeyDisksWTDALAXQZD
                  - Arn
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyWTWICOIJGR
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
