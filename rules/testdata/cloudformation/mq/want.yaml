AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  MqBrokerMainJMYFZTQTFU:
    Type: AWS::AmazonMQ::Broker
    Properties:
      AuthenticationStrategy: SIMPLE
      AutoMinorVersionUpgrade: true
      BrokerName: main
      Configuration:
        Id:
          Ref: MqConfigurationMainXYEQYTFQEX
        Revision:
          Fn::GetAtt:
            - MqConfigurationMainXYEQYTFQEX
            - Revision
      DeploymentMode: ACTIVE_STANDBY_MULTI_AZ
      EncryptionOptions:
        KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        UseAwsOwnedKey: false
      EngineType: ACTIVEMQ
      EngineVersion: "5.18"
      HostInstanceType: mq.m5.large
      Logs:
        Audit: true
        General: true
      MaintenanceWindowStartTime:
        DayOfWeek: MONDAY
        TimeOfDay: "03:00"
        TimeZone: UTC
      PubliclyAccessible: false
      SecurityGroups:
        - sg-0a1b2c3d
      StorageType: EFS
      SubnetIds:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      Tags:
        - Key: team
          Value: web
      Users:
        - ConsoleAccess: true
          Groups:
            - apps
          Password:
            Ref: Password
          ReplicationUser: false
          Username: app
  MqConfigurationMainXYEQYTFQEX:
    Type: AWS::AmazonMQ::Configuration
    Properties:
      AuthenticationStrategy: SIMPLE
      Data: PGJyb2tlci8+
      Description: main
      EngineType: ACTIVEMQ
      EngineVersion: "5.18"
      Name: main
      Tags:
        - Key: team
          Value: web
