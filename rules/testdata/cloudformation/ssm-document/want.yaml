AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SsmDocumentMainRXQPKQALTI:
    Type: AWS::SSM::Document
    Properties:
      Attachments:
        - Key: SourceUrl
          Name: example
          Values:
            - example
      Content:
        mainSteps: []
        schemaVersion: "2.2"
      DocumentFormat: JSON
      DocumentType: Command
      Name: example
      Tags:
        - Key: team
          Value: web
      TargetType: /AWS::EC2::Instance
      UpdateMethod: NewVersion
      VersionName: example
  SsmDocumentYamlNEVKRMRLWW:
    Type: AWS::SSM::Document
    Properties:
      Content:
        mainSteps: []
        schemaVersion: "2.2"
      DocumentFormat: YAML
      DocumentType: Command
      Name: yaml
      UpdateMethod: NewVersion
Outputs:
  Arn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:document/${SsmDocumentMainRXQPKQALTI}
