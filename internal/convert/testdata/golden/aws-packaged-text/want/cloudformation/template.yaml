AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Partner:
    Type: String
    Default: "098765432109"
Resources:
  SnsTopicNewsKZUAXEXWXO:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Fn::Select:
          - 0
          - Fn::Split:
              - ","
              - "2e5,"
      Tags:
        - Key: octal
          Value: "017"
        - Key: owner
          Value:
            Fn::Select:
              - 0
              - Fn::Split:
                  - ","
                  - "019283746556,"
        - Key: partner
          Value:
            Ref: Partner
        - Key: public
          Value:
            Fn::Select:
              - 0
              - Fn::Split:
                  - ","
                  - n,
Outputs:
  Branch:
    Value: '{"Ref":"release"}'
