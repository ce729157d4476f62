AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  DbPassword:
    Type: String
    NoEcho: true
Resources:
  DbInstanceMainPUSTENKGSS:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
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
Outputs:
  Endpoint:
    Value:
      Fn::Sub:
        - ${Part1}:${Part2}
        - Part1:
            Fn::GetAtt:
              - DbInstanceMainPUSTENKGSS
              - Endpoint.Address
          Part2:
            Fn::GetAtt:
              - DbInstanceMainPUSTENKGSS
              - Endpoint.Port
