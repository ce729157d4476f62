AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  LambdaFunctionHelloJBKJDDESIO:
    Type: AWS::Lambda::Function
    Properties:
      Code: assets/a381290918e217de9f49.zip
      FunctionName: hello
      Handler: hello.handle
      MemorySize: 128
      PackageType: Zip
      Role: arn:aws:iam::111122223333:role/hello
      Runtime: python3.12
      Timeout: 3
