AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SfnActivityReviewCXRMSGLUQR:
    Type: AWS::StepFunctions::Activity
    Properties:
      EncryptionConfiguration:
        KmsDataKeyReusePeriodSeconds: 300
        KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        Type: CUSTOMER_MANAGED_KMS_KEY
      Name: review
      Tags:
        - Key: Team
          Value: web
  SfnStateMachineOrdersIVZPNUJPPA:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      DefinitionString:
        Fn::Sub: '{"StartAt":"Review","States":{"Review":{"End":true,"Resource":"${SfnActivityReviewCXRMSGLUQR}","Type":"Task"}}}'
      EncryptionConfiguration:
        KmsDataKeyReusePeriodSeconds: 300
        KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        Type: CUSTOMER_MANAGED_KMS_KEY
      LoggingConfiguration:
        Destinations:
          - CloudWatchLogsLogGroup:
              LogGroupArn: arn:aws:logs:us-east-1:111122223333:log-group:app:*
        IncludeExecutionData: true
        Level: ALL
      RoleArn: arn:aws:iam::111122223333:role/app
      StateMachineName: orders
      StateMachineType: STANDARD
      Tags:
        - Key: Team
          Value: web
      TracingConfiguration:
        Enabled: true
  SfnStateMachineOrdersVersionQHCNCCJFKZ:
    Type: AWS::StepFunctions::StateMachineVersion
    Properties:
      StateMachineArn:
        Ref: SfnStateMachineOrdersIVZPNUJPPA
      StateMachineRevisionId:
        Fn::GetAtt:
          - SfnStateMachineOrdersIVZPNUJPPA
          - StateMachineRevisionId
  SfnStateMachinePlainDBUILALYDK:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      DefinitionString: '{"StartAt":"Done","States":{"Done":{"Type":"Succeed"}}}'
      RoleArn: arn:aws:iam::111122223333:role/app
      StateMachineName:
        Fn::Sub:
          - terraform-842c15${Part1}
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
      StateMachineType: STANDARD
  SfnStateMachineQuietGIUQSWARJA:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      DefinitionString: '{"StartAt":"Done","States":{"Done":{"Type":"Succeed"}}}'
      LoggingConfiguration:
        Destinations:
          - CloudWatchLogsLogGroup:
              LogGroupArn: arn:aws:logs:us-east-1:111122223333:log-group:app:*
        Level: "OFF"
      RoleArn: arn:aws:iam::111122223333:role/app
      StateMachineName:
        Fn::Sub:
          - terraform-72a215${Part1}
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
      StateMachineType: STANDARD
Outputs:
  SfnStateMachineOrdersStateMachineVersionArn:
    Value:
      Ref: SfnStateMachineOrdersVersionQHCNCCJFKZ
  SfnStateMachinePlainName:
    Value:
      Fn::GetAtt:
        - SfnStateMachinePlainDBUILALYDK
        - Name
  SfnStateMachineQuietRevisionId:
    Value:
      Fn::GetAtt:
        - SfnStateMachineQuietGIUQSWARJA
        - StateMachineRevisionId
