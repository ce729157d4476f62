AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  DbInstanceMainPassword:
    Type: String
    Description: The secret written at main.tf:10
    NoEcho: true
  SensitiveMainTf28:
    Type: String
    Description: The secret written at main.tf:28
    NoEcho: true
  SsmParameterDigestValue:
    Type: String
    Description: Value of aws_ssm_parameter.digest (main.tf:22), which could not be translated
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
      Engine: mysql
      MasterUserPassword:
        Ref: DbInstanceMainPassword
      MasterUsername: app
      PubliclyAccessible: false
  SsmParameterDigestPTXWNWKEXL:
    Type: AWS::SSM::Parameter
    DependsOn:
      - DbInstanceMainPUSTENKGSS
    Properties:
      Name: /app/digest
      Type: String
      Value:
        Ref: SsmParameterDigestValue
  SsmParameterDsnSFQCHUMJIC:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /app/dsn
      Type: String
      Value:
        Fn::Sub:
          - mysql://app:${DbInstanceMainPassword}@${Part1}
          - Part1:
              Fn::GetAtt:
                - DbInstanceMainPUSTENKGSS
                - Endpoint.Address
  SsmParameterLicenceRSUGJDQNXW:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /app/licence
      Type: String
      Value:
        Ref: SensitiveMainTf28
