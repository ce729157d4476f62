Version: 1
ResourceType: {From: alicloud_cms_alarm_contact, To: ALIYUN::CMS::Contact}
Properties:
  alarm_contact_name: ContactName
  describe: Describe
  channels_aliim: Channels.AliIM
  channels_ding_web_hook: Channels.DingWebHook
  channels_mail: Channels.Mail
  channels_sms: Channels.SMS
Attributes:
  id: ContactName
Checked: source
