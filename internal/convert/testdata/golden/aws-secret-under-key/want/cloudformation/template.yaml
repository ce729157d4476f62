AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  LambdaFunctionApiEnvironment0VariablesDATABASEURLPassword:
    Type: String
    Description: The secret written at main.tf:11
    NoEcho: true
  MailLogin:
    Type: String
    NoEcho: true
Resources:
  LambdaFunctionApiAOSEVFSFJH:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ImageUri: "123456789012.dkr.ecr.eu-west-1.amazonaws.com/api:1"
      Environment:
        Variables:
          DATABASE_URL:
            Fn::Sub: postgres://api:${LambdaFunctionApiEnvironment0VariablesDATABASEURLPassword}@db.example.com/api
          PASSWORD_MIN_LENGTH: "12"
          QUEUE_SECRET: prod/queue
          SMTP_PASSWORD:
            Ref: MailLogin
      FunctionName: api
      MemorySize: 128
      PackageType: Image
      Role: arn:aws:iam::123456789012:role/api
      Timeout: 3
