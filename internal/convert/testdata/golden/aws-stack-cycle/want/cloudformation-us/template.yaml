AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicT0Name:
    Type: String
    Description: The output for aws_sns_topic.t0.name of cloudformation/template.yaml
  SnsTopicT10Name:
    Type: String
    Description: The output for aws_sns_topic.t10.name of cloudformation/template.yaml
  SnsTopicT12Name:
    Type: String
    Description: The output for aws_sns_topic.t12.name of cloudformation/template.yaml
  SnsTopicT14Name:
    Type: String
    Description: The output for aws_sns_topic.t14.name of cloudformation/template.yaml
  SnsTopicT16Name:
    Type: String
    Description: The output for aws_sns_topic.t16.name of cloudformation/template.yaml
  SnsTopicT18Name:
    Type: String
    Description: The output for aws_sns_topic.t18.name of cloudformation/template.yaml
  SnsTopicT2Name:
    Type: String
    Description: The output for aws_sns_topic.t2.name of cloudformation/template.yaml
  SnsTopicT4Name:
    Type: String
    Description: The output for aws_sns_topic.t4.name of cloudformation/template.yaml
  SnsTopicT6Name:
    Type: String
    Description: The output for aws_sns_topic.t6.name of cloudformation/template.yaml
  SnsTopicT8Name:
    Type: String
    Description: The output for aws_sns_topic.t8.name of cloudformation/template.yaml
Resources:
  SnsTopicT11YMTQLNBVWR:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT10Name
  SnsTopicT13VGEZCTPPPF:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT12Name
  SnsTopicT15ZPKHDBPRJM:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT14Name
  SnsTopicT17FDSHAIRKTT:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT16Name
  SnsTopicT19XSXIQZSDJC:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT18Name
  SnsTopicT1IYYZQVDZBU:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT0Name
  SnsTopicT3OLIJHEMFDY:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT2Name
  SnsTopicT5FGUHMQJIRF:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT4Name
  SnsTopicT7INXQSQTAZR:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT6Name
  SnsTopicT9GEDZKFYKBM:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT8Name
Outputs:
  SnsTopicT11Name:
    Description: "For another stack: aws_sns_topic.t11.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT11YMTQLNBVWR
        - TopicName
  SnsTopicT13Name:
    Description: "For another stack: aws_sns_topic.t13.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT13VGEZCTPPPF
        - TopicName
  SnsTopicT15Name:
    Description: "For another stack: aws_sns_topic.t15.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT15ZPKHDBPRJM
        - TopicName
  SnsTopicT17Name:
    Description: "For another stack: aws_sns_topic.t17.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT17FDSHAIRKTT
        - TopicName
  SnsTopicT19Name:
    Description: "For another stack: aws_sns_topic.t19.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT19XSXIQZSDJC
        - TopicName
  SnsTopicT1Name:
    Description: "For another stack: aws_sns_topic.t1.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT1IYYZQVDZBU
        - TopicName
  SnsTopicT3Name:
    Description: "For another stack: aws_sns_topic.t3.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT3OLIJHEMFDY
        - TopicName
  SnsTopicT5Name:
    Description: "For another stack: aws_sns_topic.t5.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT5FGUHMQJIRF
        - TopicName
  SnsTopicT7Name:
    Description: "For another stack: aws_sns_topic.t7.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT7INXQSQTAZR
        - TopicName
  SnsTopicT9Name:
    Description: "For another stack: aws_sns_topic.t9.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT9GEDZKFYKBM
        - TopicName
