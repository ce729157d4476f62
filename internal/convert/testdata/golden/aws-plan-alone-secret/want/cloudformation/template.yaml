AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  DbPassword:
    Type: String
    NoEcho: true
Resources:
  DbInstanceMainPUSTENKGSS:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AllocatedStorage: "20"
      ApplyImmediately: false
      AutoMinorVersionUpgrade: true
      BackupRetentionPeriod: 0
      DBInstanceClass: db.t4g.micro
      DedicatedLogVolume: false
      EnablePerformanceInsights: false
      Engine: postgres
      MasterUserPassword:
        Ref: DbPassword
      MasterUsername: app
      PubliclyAccessible: false
  SsmParameterDsnSFQCHUMJIC:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /app/dsn
      Type: String
      Value:
        Fn::Sub: postgres://app:${DbPassword}@db.example.com
