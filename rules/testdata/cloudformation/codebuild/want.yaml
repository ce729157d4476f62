AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CodebuildProjectMainYYNUNMYYMA:
    Type: AWS::CodeBuild::Project
    Properties:
      Artifacts:
        ArtifactIdentifier: example
        EncryptionDisabled: true
        Location: example
        Name: example
        NamespaceType: NONE
        OverrideArtifactName: true
        Packaging: ZIP
        Path: example
        Type: S3
      AutoRetryLimit: 1
      BadgeEnabled: true
      BuildBatchConfig:
        CombineArtifacts: true
        Restrictions:
          ComputeTypesAllowed:
            - BUILD_GENERAL1_SMALL
          MaximumBuildsAllowed: 1
        ServiceRole: arn:aws:iam::111122223333:role/app
        TimeoutInMins: 60
      Cache:
        CacheNamespace: example
        Location: example
        Modes:
          - LOCAL_SOURCE_CACHE
        Type: LOCAL
      ConcurrentBuildLimit: 1
      Description: example
      EncryptionKey: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Environment:
        Certificate: example
        ComputeType: BUILD_GENERAL1_SMALL
        DockerServer:
          ComputeType: BUILD_GENERAL1_SMALL
          SecurityGroupIds:
            - sg-0123456789abcdef0
        EnvironmentVariables:
          - Name: example
            Type: PLAINTEXT
            Value: example
        Fleet:
          FleetArn: example
        Image: aws/codebuild/standard:7.0
        ImagePullCredentialsType: SERVICE_ROLE
        PrivilegedMode: true
        RegistryCredential:
          Credential: example
          CredentialProvider: SECRETS_MANAGER
        Type: LINUX_CONTAINER
      FileSystemLocations:
        - Identifier: example
          Location: example
          MountOptions: example
          MountPoint: example
          Type: EFS
      LogsConfig:
        CloudWatchLogs:
          GroupName: example
          Status: ENABLED
          StreamName: example
        S3Logs:
          EncryptionDisabled: true
          Location: example
          Status: ENABLED
      Name: example
      QueuedTimeoutInMinutes: 5
      ResourceAccessRole: arn:aws:iam::111122223333:role/app
      SecondaryArtifacts:
        - ArtifactIdentifier: example
          EncryptionDisabled: true
          Location: example
          Name: example
          NamespaceType: NONE
          OverrideArtifactName: true
          Packaging: ZIP
          Path: example
          Type: S3
      SecondarySourceVersions:
        - SourceIdentifier: example
          SourceVersion: example
      SecondarySources:
        - Auth:
            Resource: example
            Type: CODECONNECTIONS
          BuildSpec: example
          BuildStatusConfig:
            Context: example
            TargetUrl: example
          GitCloneDepth: 1
          GitSubmodulesConfig:
            FetchSubmodules: true
          InsecureSsl: true
          Location: example
          ReportBuildStatus: true
          SourceIdentifier: example
          Type: GITHUB
      ServiceRole: arn:aws:iam::111122223333:role/app
      Source:
        Auth:
          Resource: example
          Type: CODECONNECTIONS
        BuildSpec: example
        BuildStatusConfig:
          Context: example
          TargetUrl: example
        GitCloneDepth: 1
        GitSubmodulesConfig:
          FetchSubmodules: true
        InsecureSsl: true
        Location: https://example.com/shop.git
        ReportBuildStatus: true
        Type: GITHUB
      SourceVersion: example
      Tags:
        - Key: team
          Value: web
      TimeoutInMinutes: 5
      Triggers:
        BuildType: BUILD
        FilterGroups:
          - - ExcludeMatchedPattern: false
              Pattern: PUSH
              Type: EVENT
        PullRequestBuildPolicy:
          ApproverRoles:
            - GITHUB_ADMIN
          RequiresCommentApproval: ALL_PULL_REQUESTS
        ScopeConfiguration:
          Domain: example
          Name: example
          Scope: GITHUB_ORGANIZATION
        Webhook: true
      Visibility: PUBLIC_READ
      VpcConfig:
        SecurityGroupIds:
          - sg-0123456789abcdef0
        Subnets:
          - subnet-0123456789abcdef0
        VpcId: vpc-0123456789abcdef0
  CodebuildProjectPlainIDUYBASDOY:
    Type: AWS::CodeBuild::Project
    Properties:
      Artifacts:
        Type: NO_ARTIFACTS
      Environment:
        ComputeType: BUILD_GENERAL1_SMALL
        Image: aws/codebuild/standard:7.0
        Type: LINUX_CONTAINER
      LogsConfig:
        CloudWatchLogs:
          GroupName: builds
          Status: ENABLED
      Name: plain
      ServiceRole: arn:aws:iam::111122223333:role/app
      Source:
        Location: https://example.com/shop.git
        Type: GITHUB
Outputs:
  Id:
    Value:
      Fn::GetAtt:
        - CodebuildProjectMainYYNUNMYYMA
        - Arn
