AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SnsTopicT11Name:
    Type: String
    Description: The output for aws_sns_topic.t11.name of cloudformation-us/template.yaml
  SnsTopicT13Name:
    Type: String
    Description: The output for aws_sns_topic.t13.name of cloudformation-us/template.yaml
  SnsTopicT15Name:
    Type: String
    Description: The output for aws_sns_topic.t15.name of cloudformation-us/template.yaml
  SnsTopicT17Name:
    Type: String
    Description: The output for aws_sns_topic.t17.name of cloudformation-us/template.yaml
  SnsTopicT19Name:
    Type: String
    Description: The output for aws_sns_topic.t19.name of cloudformation-us/template.yaml
  SnsTopicT1Name:
    Type: String
    Description: The output for aws_sns_topic.t1.name of cloudformation-us/template.yaml
  SnsTopicT3Name:
    Type: String
    Description: The output for aws_sns_topic.t3.name of cloudformation-us/template.yaml
  SnsTopicT5Name:
    Type: String
    Description: The output for aws_sns_topic.t5.name of cloudformation-us/template.yaml
  SnsTopicT7Name:
    Type: String
    Description: The output for aws_sns_topic.t7.name of cloudformation-us/template.yaml
  SnsTopicT9Name:
    Type: String
    Description: The output for aws_sns_topic.t9.name of cloudformation-us/template.yaml
Resources:
  SnsTopicT0RIGSCNNRAJ:
    Type: AWS::SNS::Topic
  SnsTopicT10TGNZWHODOF:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT9Name
  SnsTopicT12EXCKRZVABX:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT11Name
  SnsTopicT14MTNMKLVTTW:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT13Name
  SnsTopicT16KWTYMWDGWH:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT15Name
  SnsTopicT18DPXNSWQOGL:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT17Name
  SnsTopicT20BBTOBVYGDH:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT19Name
  SnsTopicT2ZTCFSACACA:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT1Name
  SnsTopicT4BIRJINEKCQ:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT3Name
  SnsTopicT6ORAWTWSJQW:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT5Name
  SnsTopicT8JLNMOUNHXZ:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: SnsTopicT7Name
Outputs:
  SnsTopicT0Name:
    Description: "For another stack: aws_sns_topic.t0.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT0RIGSCNNRAJ
        - TopicName
  SnsTopicT10Name:
    Description: "For another stack: aws_sns_topic.t10.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT10TGNZWHODOF
        - TopicName
  SnsTopicT12Name:
    Description: "For another stack: aws_sns_topic.t12.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT12EXCKRZVABX
        - TopicName
  SnsTopicT14Name:
    Description: "For another stack: aws_sns_topic.t14.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT14MTNMKLVTTW
        - TopicName
  SnsTopicT16Name:
    Description: "For another stack: aws_sns_topic.t16.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT16KWTYMWDGWH
        - TopicName
  SnsTopicT18Name:
    Description: "For another stack: aws_sns_topic.t18.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT18DPXNSWQOGL
        - TopicName
  SnsTopicT2Name:
    Description: "For another stack: aws_sns_topic.t2.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT2ZTCFSACACA
        - TopicName
  SnsTopicT4Name:
    Description: "For another stack: aws_sns_topic.t4.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT4BIRJINEKCQ
        - TopicName
  SnsTopicT6Name:
    Description: "For another stack: aws_sns_topic.t6.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT6ORAWTWSJQW
        - TopicName
  SnsTopicT8Name:
    Description: "For another stack: aws_sns_topic.t8.name"
    Value:
      Fn::GetAtt:
        - SnsTopicT8JLNMOUNHXZ
        - TopicName
