AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  PrometheusRuleGroupNamespaceMainOJULBDPTHP:
    Type: AWS::APS::RuleGroupsNamespace
    Properties:
      Data: |
        groups: []
      Name: example
      Tags:
        - Key: team
          Value: web
      Workspace:
        Fn::Sub: arn:${AWS::Partition}:aps:${AWS::Region}:${AWS::AccountId}:workspace/${PrometheusWorkspaceMainOWONUVAPYN.WorkspaceId}
  PrometheusWorkspaceMainOWONUVAPYN:
    Type: AWS::APS::Workspace
    Properties:
      AlertManagerDefinition: |
        alertmanager_config: |
          route: {receiver: default}
      Alias: example
      KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LoggingConfiguration:
        LogGroupArn: arn:aws:logs:us-east-1:111122223333:log-group:metrics:*
      Tags:
        - Key: team
          Value: web
Outputs:
  Id:
    Value:
      Fn::GetAtt:
        - PrometheusWorkspaceMainOWONUVAPYN
        - WorkspaceId
  Rules:
    Value:
      Fn::GetAtt:
        - PrometheusRuleGroupNamespaceMainOJULBDPTHP
        - Arn
