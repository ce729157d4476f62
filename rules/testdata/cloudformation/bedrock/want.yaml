AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  BedrockagentAgentAliasMainKZCHNFFXMB:
    Type: AWS::Bedrock::AgentAlias
    Properties:
      AgentAliasName: example
      AgentId:
        Fn::GetAtt:
          - BedrockagentAgentMainZROLLUDNZB
          - AgentId
      Description: example
      RoutingConfiguration:
        - AgentVersion: "1"
      Tags:
        team: web
  BedrockagentAgentMainZROLLUDNZB:
    Type: AWS::Bedrock::Agent
    Properties:
      ActionGroups:
        - ActionGroupName: ask
          ParentActionGroupSignature: AMAZON.UserInput
        - ActionGroupExecutor:
            CustomControl: RETURN_CONTROL
          ActionGroupName: inline
          ApiSchema:
            Payload: "openapi: 3.0.0"
        - ActionGroupExecutor:
            Lambda: arn:aws:lambda:us-east-1:111122223333:function:app
          ActionGroupName: example
          ActionGroupState: ENABLED
          Description: example
          FunctionSchema:
            Functions:
              - Description: example
                Name: example
                Parameters:
                  example:
                    Description: example
                    Required: true
                    Type: string
          SkipResourceInUseCheckOnDelete: true
        - ActionGroupExecutor:
            Lambda: arn:aws:lambda:us-east-1:111122223333:function:app
          ActionGroupName: stored
          ApiSchema:
            S3:
              S3BucketName: schemas
              S3ObjectKey: api.yaml
      AgentCollaboration: DISABLED
      AgentName: example
      AgentResourceRoleArn: arn:aws:iam::111122223333:role/app
      AutoPrepare: true
      CustomerEncryptionKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Description: example
      FoundationModel: amazon.nova-lite-v1:0
      GuardrailConfiguration:
        GuardrailIdentifier: example
        GuardrailVersion: "1"
      IdleSessionTTLInSeconds: 60
      Instruction: Answer questions about orders, briefly and in plain words.
      MemoryConfiguration:
        EnabledMemoryTypes:
          - SESSION_SUMMARY
        SessionSummaryConfiguration:
          MaxRecentSessions: 1
        StorageDays: 1
      PromptOverrideConfiguration:
        OverrideLambda: arn:aws:lambda:us-east-1:111122223333:function:app
        PromptConfigurations:
          - BasePromptTemplate: example
            InferenceConfiguration:
              MaximumLength: 1
              StopSequences:
                - example
              Temperature: 1
              TopK: 1
              TopP: 1
            ParserMode: DEFAULT
            PromptCreationMode: DEFAULT
            PromptState: ENABLED
            PromptType: PRE_PROCESSING
      SkipResourceInUseCheckOnDelete: true
      Tags:
        team: web
  BedrockagentAgentUnpreparedUVBVMDUFJD:
    Type: AWS::Bedrock::Agent
    Properties:
      ActionGroups:
        - ActionGroupName: ask
          ParentActionGroupSignature: AMAZON.UserInput
      AgentName: unprepared
      AgentResourceRoleArn: arn:aws:iam::111122223333:role/app
      AutoPrepare: false
      FoundationModel: amazon.nova-lite-v1:0
Outputs:
  Alias:
    Value:
      Fn::Sub: ${BedrockagentAgentAliasMainKZCHNFFXMB.AgentAliasId},${BedrockagentAgentMainZROLLUDNZB.AgentId}
