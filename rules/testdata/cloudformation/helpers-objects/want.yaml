AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Token:
    Type: String
    NoEcho: true
Resources:
  KmsKeyKOYMGGYXWVZ:
    Type: AWS::KMS::Key
    Properties:
      Tags:
        - Key: Owner
          Value: web
  S3BucketSiteEmptyingOYNEELLUDO:
    Type: Custom::EmptyBucket
    DependsOn:
      - StackferryHelperPolicySTKFGZHNSG
    Properties:
      Bucket:
        Ref: S3BucketSiteZOXAIJFKQJ
      Kind: empty_bucket
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  S3BucketSiteZOXAIJFKQJ:
    Type: AWS::S3::Bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault:
              KMSMasterKeyID:
                Ref: KmsKeyKOYMGGYXWVZ
              SSEAlgorithm: aws:kms
      BucketName:
        Fn::Sub:
          - site-5a056b${Part1}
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
      Tags:
        - Key: Owner
          Value: web
        - Key: stackferry:force-destroy
          Value: "true"
  S3ObjectAllQOTCEEFYVZ:
    Type: Custom::S3Object
    DependsOn:
      - S3BucketSiteEmptyingOYNEELLUDO
      - StackferryHelperPolicyKYAFICIICD
    Properties:
      Bucket:
        Ref: S3BucketSiteZOXAIJFKQJ
      Content:
        Base64: aGVsbG8K
      Key: docs/a${b}.txt
      Kind: s3_object
      Place: PUGZXDMVFYA
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Settings:
        ACL: bucket-owner-full-control
        BucketKeyEnabled: true
        CacheControl: max-age=60
        ChecksumAlgorithm: SHA256
        ContentDisposition: inline
        ContentEncoding: identity
        ContentLanguage: en
        ContentType: text/plain
        Metadata:
          author: docs
        SSEKMSKeyId:
          Fn::GetAtt:
            - KmsKeyKOYMGGYXWVZ
            - Arn
        ServerSideEncryption: aws:kms
        StorageClass: STANDARD_IA
        WebsiteRedirectLocation: /new
      Tags:
        - Key: Kind
          Value: page
  S3ObjectFolderUAIVULPNZS:
    Type: Custom::S3Object
    DependsOn:
      - StackferryHelperPolicyZVWEJLIGCK
    Properties:
      Bucket: elsewhere
      Content:
        Text: ""
      Key: uploads/
      Kind: s3_object
      Place: POUPVDEKIDB
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Settings:
        ContentType: application/octet-stream
      Tags:
        - Key: Owner
          Value: web
  S3ObjectLargeFileAZRFDGETJT:
    Type: AWS::Lambda::LayerVersion
    DependsOn:
      - S3BucketSiteEmptyingOYNEELLUDO
      - S3BucketSiteZOXAIJFKQJ
    Properties:
      Content: assets/c3a14af9269c096d797f.txt
      Description: Carries a file to a bucket
      LayerName:
        Fn::Sub:
          - stackferry-file-06daf2${Part1}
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
  S3ObjectLargeHELWTWQMAF:
    Type: Custom::S3Object
    DependsOn:
      - S3BucketSiteEmptyingOYNEELLUDO
      - StackferryHelperPolicyKYAFICIICD
    Properties:
      Bucket:
        Ref: S3BucketSiteZOXAIJFKQJ
      Content:
        Layer:
          Ref: S3ObjectLargeFileAZRFDGETJT
        Sha256: c3a14af9269c096d797f6050d4ef8d040a23cff6441147e62d734400150d348e
      Key: large.txt
      Kind: s3_object
      Place: PXJNYOOHRCO
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Settings:
        ContentType: application/octet-stream
      Tags:
        - Key: Owner
          Value: web
  SsmParameterTokenVHMBSLQWRE:
    Type: Custom::SecureParameter
    DependsOn:
      - StackferryHelperPolicyPDYSLHCEFI
    Properties:
      KeyId:
        Ref: KmsKeyKOYMGGYXWVZ
      Kind: secure_parameter
      Name: /app/token
      Overwrite: true
      Place: PGMYQESNUHB
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Tags:
        - Key: Owner
          Value: web
      Type: SecureString
      Value:
        Ref: Token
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
  StackferryHelperPolicyKYAFICIICD:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - kms:GenerateDataKey
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - KmsKeyKOYMGGYXWVZ
                  - Arn
          - Action:
              - lambda:GetLayerVersion
            Effect: Allow
            Resource:
              - Fn::Sub:
                  - arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:layer:stackferry-file-*${Part1}:*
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
          - Action:
              - s3:ListBucketVersions
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}
          - Action:
              - s3:PutObject
              - s3:DeleteObjectVersion
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}/docs/a?{b}.txt
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}/large.txt
          - Action:
              - s3:PutObjectAcl
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}/docs/a?{b}.txt
          - Action:
              - s3:PutObjectTagging
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}/docs/a?{b}.txt
              - Fn::Sub: arn:${AWS::Partition}:s3:::${S3BucketSiteZOXAIJFKQJ}/large.txt
        Version: "2012-10-17"
      PolicyName:
        Fn::Sub: StackferryHelperPolicyKYAFICIICD-${S3BucketSiteZOXAIJFKQJ}
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyPDYSLHCEFI:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - kms:Encrypt
              - kms:Decrypt
              - kms:GenerateDataKey
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - KmsKeyKOYMGGYXWVZ
                  - Arn
          - Action:
              - ssm:AddTagsToResource
              - ssm:RemoveTagsFromResource
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/app/token
          - Action:
              - ssm:PutParameter
              - ssm:GetParameter
              - ssm:DeleteParameter
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/app/token
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyPDYSLHCEFI
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicySTKFGZHNSG:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - s3:GetBucketTagging
              - s3:ListBucketVersions
              - s3:DeleteObjectVersion
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - S3BucketSiteZOXAIJFKQJ
                  - Arn
              - Fn::Sub: ${S3BucketSiteZOXAIJFKQJ.Arn}/*
        Version: "2012-10-17"
      PolicyName:
        Fn::Sub: StackferryHelperPolicySTKFGZHNSG-${S3BucketSiteZOXAIJFKQJ}
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyZVWEJLIGCK:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - s3:ListBucketVersions
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::elsewhere
          - Action:
              - s3:PutObject
              - s3:DeleteObjectVersion
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::elsewhere/uploads/
          - Action:
              - s3:PutObjectTagging
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::elsewhere/uploads/
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyZVWEJLIGCK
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
Outputs:
  Object:
    Value:
      Fn::Sub: ${S3BucketSiteZOXAIJFKQJ}/./docs//a${!b}.txt
