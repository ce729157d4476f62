AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  DbInstanceBooksJYSXODYIEM:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      AllocatedStorage: "30"
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      BackupRetentionPeriod: 0
      DBInstanceClass: db.t4g.small
      DBInstanceIdentifier: books
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      Engine: postgres
      ManageMasterUserPassword: true
      MasterUsername: clerk
      PubliclyAccessible: false
  SnsTopicStageDraftXJIIZCPDNQ:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: input opentofu
      TopicName: ledger-draft
  SnsTopicStageFinalAMLUXCSVCS:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName: input opentofu
      TopicName: ledger-final
Outputs:
  Database:
    Value: books
