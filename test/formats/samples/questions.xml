<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/Matter</text></category></question>
  <question type="shortanswer">
    <name><text>Ice</text></name>
    <questiontext format="html"><text><![CDATA[<p>Why does <b>ice</b>&nbsp;float?</p>]]></text></questiontext>
    <defaultgrade>2.0000000</defaultgrade>
    <usecase>0</usecase>
    <answer fraction="100"><text>*less dense than water*</text><feedback format="html"><text><![CDATA[<p>Density decides.</p>]]></text></feedback></answer>
    <answer fraction="50"><text>It is lighter</text></answer>
    <answer fraction="0"><text>*</text></answer>
  </question>
  <question type="shortanswer">
    <name><text>French</text></name>
    <questiontext format="html"><text>Write “summer” in French.</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>été</text></answer>
  </question>
  <question type="numerical">
    <name><text>Square</text></name>
    <questiontext format="html"><text><![CDATA[What is 10<sup>2</sup>?]]></text></questiontext>
    <answer fraction="100"><text>100</text><tolerance>0.5</tolerance></answer>
  </question>
  <question type="essay">
    <name><text>Puddles</text></name>
    <questiontext format="html"><text>Why do puddles dry up?</text></questiontext>
    <graderinfo format="html"><text><![CDATA[<p>The water evaporates.</p>]]></text></graderinfo>
  </question>
  <question type="multichoice">
    <name><text>Metal</text></name>
    <questiontext format="html"><text>Which is a metal?</text></questiontext>
  </question>
  <question type="shortanswer">
    <name><text>Diagram</text></name>
    <questiontext format="html"><text><![CDATA[Name this: <img src="@@PLUGINFILE@@/a.png">]]></text></questiontext>
    <answer fraction="100"><text>beaker</text></answer>
  </question>
</quiz>
