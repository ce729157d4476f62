AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CodepipelineMainNJCLHYTJBL:
    Type: AWS::CodePipeline::Pipeline
    Properties:
      ArtifactStore:
        EncryptionKey:
          Id: example
          Type: KMS
        Location: example
        Type: S3
      ExecutionMode: QUEUED
      Name: example
      PipelineType: V2
      RoleArn: arn:aws:iam::111122223333:role/app
      Stages:
        - Actions:
            - ActionTypeId:
                Category: Source
                Owner: AWS
                Provider: CodeStarSourceConnection
                Version: "1"
              Configuration:
                BranchName: main
              Name: Source
              OutputArtifacts:
                - Name: source
          Name: Source
        - Actions:
            - ActionTypeId:
                Category: Build
                Owner: AWS
                Provider: CodeBuild
                Version: "1"
              Configuration:
                ProjectName: shop
              InputArtifacts:
                - Name: source
              Name: Build
              Namespace: build
              Region: us-east-1
              RoleArn: arn:aws:iam::111122223333:role/app
              RunOrder: 1
              TimeoutInMinutes: 30
          BeforeEntry:
            Conditions:
              - Result: FAIL
                Rules:
                  - Commands:
                      - "true"
                    Configuration:
                      team: web
                    InputArtifacts:
                      - Name: source
                    Name: check
                    Region: us-east-1
                    RoleArn: arn:aws:iam::111122223333:role/app
                    RuleTypeId:
                      Category: Rule
                      Owner: AWS
                      Provider: Commands
                      Version: "1"
          Name: Build
          OnFailure:
            Conditions:
              - Result: ROLLBACK
                Rules:
                  - Commands:
                      - "true"
                    Configuration:
                      team: web
                    InputArtifacts:
                      - Name: source
                    Name: check
                    Region: us-east-1
                    RoleArn: arn:aws:iam::111122223333:role/app
                    RuleTypeId:
                      Category: Rule
                      Owner: AWS
                      Provider: Commands
                      Version: "1"
            Result: RETRY
            RetryConfiguration:
              RetryMode: ALL_ACTIONS
          OnSuccess:
            Conditions:
              - Result: FAIL
                Rules:
                  - Commands:
                      - "true"
                    Configuration:
                      team: web
                    InputArtifacts:
                      - Name: source
                    Name: check
                    Region: us-east-1
                    RoleArn: arn:aws:iam::111122223333:role/app
                    RuleTypeId:
                      Category: Rule
                      Owner: AWS
                      Provider: Commands
                      Version: "1"
      Tags:
        - Key: team
          Value: web
      Triggers:
        - GitConfiguration:
            PullRequest:
              - Branches:
                  Excludes:
                    - example
                  Includes:
                    - example
                Events:
                  - OPEN
                FilePaths:
                  Excludes:
                    - example
                  Includes:
                    - example
            Push:
              - Branches:
                  Excludes:
                    - example
                  Includes:
                    - example
                FilePaths:
                  Excludes:
                    - example
                  Includes:
                    - example
                Tags:
                  Excludes:
                    - example
                  Includes:
                    - example
            SourceActionName: Source
          ProviderType: CodeStarSourceConnection
      Variables:
        - DefaultValue: example
          Description: example
          Name: example
  CodepipelineRegionsGPTGROZTMY:
    Type: AWS::CodePipeline::Pipeline
    Properties:
      ArtifactStores:
        - ArtifactStore:
            EncryptionKey:
              Id: alias/artifacts
              Type: KMS
            Location: artifacts-us-east-1
            Type: S3
          Region: us-east-1
        - ArtifactStore:
            EncryptionKey:
              Id: alias/artifacts
              Type: KMS
            Location: artifacts-eu-west-1
            Type: S3
          Region: eu-west-1
      Name: regions
      PipelineType: V1
      RoleArn: arn:aws:iam::111122223333:role/app
      Stages:
        - Actions:
            - ActionTypeId:
                Category: Source
                Owner: AWS
                Provider: CodeStarSourceConnection
                Version: "1"
              Configuration:
                BranchName: main
              Name: Source
              OutputArtifacts:
                - Name: source
          Name: Source
        - Actions:
            - ActionTypeId:
                Category: Build
                Owner: AWS
                Provider: CodeBuild
                Version: "1"
              Configuration:
                ProjectName: shop
              InputArtifacts:
                - Name: source
              Name: Build
          Name: Build
Outputs:
  Arn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:codepipeline:${AWS::Region}:${AWS::AccountId}:${CodepipelineMainNJCLHYTJBL}
